package server

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/memdisk"
)

// offline returns a browser whose own worker answers it.
func offline(t *testing.T) *browser {
	worker := httptest.NewServer((&memdisk.Disk{}).Open(t, firstLegal))
	t.Cleanup(worker.Close)
	return (&site{t: t, url: worker.URL}).visitor()
}

func (b *browser) packed() (g host.OfflineGame) {
	b.t.Helper()
	b.call(http.MethodGet, "/device/games/"+b.ID, nil).into(&g)
	return g
}

// adopt uploads a device's game, and takes its seat by the token that it had there.
func (b *browser) adopt(device *browser) *browser {
	b.t.Helper()
	var adopted Adopted
	b.call(http.MethodPost, api.OfflineGames, device.packed()).into(&adopted)
	b.ID, b.Token = adopted.ID, device.Token
	return b
}

func TestWhateverIsPlayedOfflineJoinsTheProfileAsItStands(t *testing.T) {
	s, dice := start(t), rand.New(rand.NewPCG(1, 2))
	for _, preset := range []string{"chess", "advanced", "deck-market", "chess960", "duck", "fog-of-war"} {
		for _, opponent := range []string{"here", "computer"} {
			device := offline(t).create(object{"rules": preset, "opponent": opponent, "clock": "60+1"})
			for range 30 {
				switch v := device.look(); {
				case dice.IntN(8) == 0:
					device.post("takeback", object{"answer": "offer"})
					device.post("cover", object{"seq": v.Seq, "covered": true})
					device.post("name", object{"name": "Ada"})
				case len(v.Legal) > 0:
					device.act(v.Seq, v.Legal[dice.IntN(len(v.Legal))])
				}
			}
			device.post("resign", object{})
			device.post("rematch", object{"answer": "offer"})

			there, here := s.visitor().adopt(device).look(), device.look()
			expect.Equal(t, []any{there.ID, there.Log, there.Result, there.Clocks}, []any{here.ID, here.Log, here.Result, here.Clocks})
			device.ID = here.Rematch
			expect.Equal(t, s.visitor().adopt(device).look().Status, table.Playing)
		}
	}
}

func TestAGameThatIsSentAgainStaysOneGame(t *testing.T) {
	device, b := offline(t).create(object{"opponent": "here"}), start(t).visitor()
	device.play("e2e4")
	b.adopt(device).adopt(device)
	device.play("e7e5")
	expect.Equal(t, b.adopt(device).look().Seq, 2)
	b.play("g1f3")
	expect.Equal(t, b.adopt(device).look().Seq, 3)
	expect.Equal(t, b.gameIDs(), []string{device.ID})

	// People have now played on differently in both places, and neither game may be lost.
	device.play("f2f4")
	b.adopt(device).adopt(device)
	expect.Equal(t, b.look().Log[2].Action, "f2f4")
	expect.Equal(t, len(b.gameIDs()), 2)
}

func TestARunningClockGoesOnFromWhereItStood(t *testing.T) {
	device, b := offline(t).create(object{"opponent": "here", "clock": "60+0"}), start(t).visitor()
	device.play("e2e4")
	g := device.packed()
	g.Uptime += 20 * 60_000
	b.call(http.MethodPost, api.OfflineGames, g).into(&b.Ticket)
	if clocks := b.look().Clocks; clocks.Running != "black" || clocks.Black > 40*60_000 || clocks.Black < 39*60_000 {
		t.Errorf("the clocks are %+v", clocks)
	}

	// The reply was lost, and play went on offline. On the server only the clock did.
	device.play("e7e5")
	b.adopt(device).adopt(device)
	expect.Equal(t, b.look().Seq, 2)
	expect.Equal(t, b.gameIDs(), []string{b.ID})
}

func TestAnUploadCannotTouchAnotherProfilesGame(t *testing.T) {
	s, device := start(t), offline(t).create(object{"opponent": "here"})
	owner := s.visitor().adopt(device)
	device.play("e2e4")
	g := device.packed()
	g.Token = strings.Repeat("a", 64)
	var adopted Adopted
	s.visitor().call(http.MethodPost, api.OfflineGames, g).into(&adopted)
	if adopted.ID == owner.ID || owner.look().Seq != 0 {
		t.Error("the stranger's move went into the owner's game")
	}
	g.ID = owner.create(object{}).ID
	owner.call(http.MethodPost, api.OfflineGames, g).refused(http.StatusUnprocessableEntity, "invalid", "id")
}

func TestAForgedLogIsRefused(t *testing.T) {
	device, b := offline(t).create(object{"opponent": "here"}), start(t).visitor()
	device.play("e2e4")
	device.post("resign", object{})
	sound, err := json.Marshal(device.packed())
	expect.OK(t, err)
	for _, change := range [][2]string{
		{`"opponent":"here"`, `"opponent":"friend"`},
		{`"opponent":"here"`, `"opponent":"computer"`},
		{`"opponent":"here"`, `"opponent":"here","occasion":{"club":"aaaaaaaaaaaa","name":"Cup"}`},
		{`"opponent":"here"`, `"opponent":"here","occasion":{"tournament":"aaaaaaaaaaaa","name":"Cup"}`},
		{`"opponent":"here"`, `"opponent":"here","series":"aaaaaaaaaaaa"`},
		{`"name":"","seated"`, `"name":"\u202eAda","seated"`},
		{`["e2e4"]`, `["e2e5"]`},
		{`["e2e4"]`, `["e2e4","e7e5"]`},
		{`"by":"white"`, `"by":"black"`},
		{`"resignation"`, `"checkmate"`},
		{`"winner":"white"`, `"winner":"black"`},
		{`"kind":"end"`, `"kind":"regulate"`},
		{`"kind":"end"`, `"kind":"takeback","keep":7`},
	} {
		forged := strings.Replace(string(sound), change[0], change[1], 1)
		b.call(http.MethodPost, api.OfflineGames, forged).refused(http.StatusUnprocessableEntity, "invalid", "could not have come from play")
	}
	expect.Equal(t, len(b.gameIDs()), 0)
}
