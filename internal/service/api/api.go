// Package api is the routes and the socket's frames for everything that one player can do without
// other people: games, rules, analysis and the lab. It turns requests into calls on the host, and
// errors into codes. It knows of no network or database, so it answers in a browser as on a server.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/time/rate"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Root starts the path of every route.
const Root = "/api/v1"

// Config sets up an [API].
type Config struct {
	Host      *host.Host
	Library   Library
	Jobs      *jobs.Jobs
	Scheduler *scheduler.Scheduler
	Log       *slog.Logger

	// Body is the most bytes that a request may send, unless it carries a file.
	Body int64
	// Analysis bounds a review's or an analysis's wait for a processor and its work together.
	Analysis time.Duration
	Lab      LabLimits
	// Causes are the errors of routes that are added with [Route].
	Causes []Cause
}

// Library keeps each profile's rule sets and lab runs.
type Library interface {
	jobs.Store
	LabRuns(ctx context.Context, profile storage.Profile) ([]library.LabRun, error)
	DeleteLabRun(ctx context.Context, id string) error

	RuleSets(ctx context.Context, profile storage.Profile) ([]library.RuleSet, error)
	RuleSet(ctx context.Context, profile storage.Profile, id string) (library.RuleSet, error)
	AddRuleSet(ctx context.Context, profile storage.Profile, set rules.Set) (library.RuleSet, error)
	EditRuleSet(ctx context.Context, profile storage.Profile, id string, edit library.Edit) (library.RuleSet, error)
	DeleteRuleSet(ctx context.Context, profile storage.Profile, id string) error
}

// Caller is whoever made a request, and what they may do.
type Caller interface {
	// Identify finds the caller's profile. It comes before Seated, for the routes that say that they take the device's cookie.
	Identify(ctx context.Context) error
	Seated() host.Visitor
	// Spend counts a game or the like, which is about to be stored, against the caller's allowance.
	Spend() error
	// RefuseHelp returns an error while the caller may have no hints or analysis.
	RefuseHelp(ctx context.Context) error

	About() About
	// Shorten returns a link for a share code whose own is too long to scan well, or "" if it has none.
	Shorten(ctx context.Context, code string) (string, error)
	// Lengthen returns the share code of a short link's id.
	Lengthen(ctx context.Context, id string) (string, error)
}

// API holds the routes. It is safe for concurrent use, once they have all been added.
type API struct {
	Config
	// Mux takes the routes that are not JSON operations.
	Mux  *http.ServeMux
	huma huma.API
	// outage keeps a database that is down from filling the log.
	outage rate.Sometimes
}

// New returns the routes that are the same everywhere.
func New(config Config) *API {
	a := &API{Config: config, Mux: http.NewServeMux(), outage: rate.Sometimes{Interval: time.Second}}
	a.huma = humago.New(a.Mux, apiConfig())

	a.gameRoutes()
	a.tableRoutes()
	a.coachRoutes()
	a.aboutRoutes()
	a.pgnRoutes()
	a.ruleRoutes()
	a.savedRuleRoutes()
	a.shareRoutes()
	a.labRoutes()
	a.positionRoutes()
	a.analysisRoutes()
	a.Mux.HandleFunc("/api/", a.noRoute)
	return a
}

// Serve answers a caller's request, and returns the pattern of the route that took it.
func (a *API) Serve(w http.ResponseWriter, r *http.Request, caller Caller) (pattern string) {
	r = r.WithContext(context.WithValue(r.Context(), callKey{}, &call{caller, bearerToken(r), LanguageAsked(r)}))
	if strings.HasPrefix(r.URL.Path, "/api/") {
		w.Header().Add("Vary", "Accept-Language")
	}
	a.Mux.ServeHTTP(w, r)
	return r.Pattern
}

// call is in the context of every handler.
type call struct {
	caller   Caller
	token    string
	language string
}

type callKey struct{}

// CallerOf returns who made the request that a context belongs to.
func CallerOf(ctx context.Context) Caller { return ctx.Value(callKey{}).(*call).caller }

// TokenOf returns the request's bearer token, or "".
func TokenOf(ctx context.Context) string { return ctx.Value(callKey{}).(*call).token }

// LanguageAsked returns the tag of the language that a request wants its texts in. A socket can't set a header, so it gives ?lang=.
func LanguageAsked(r *http.Request) string {
	tag, _ := message.Match(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
	return tag
}

// LanguageOf returns that of the request that a context belongs to.
func LanguageOf(ctx context.Context) string { return ctx.Value(callKey{}).(*call).language }

// SeatedOf returns the caller as the host knows them.
func SeatedOf(ctx context.Context) host.Visitor { return CallerOf(ctx).Seated() }

// ProfileOf returns the owner of whatever a request makes, lists or deletes.
func ProfileOf(ctx context.Context) storage.Profile { return SeatedOf(ctx).Profile }

// bearerToken takes a header of another scheme, such as a proxy's own Basic, to be none of ours.
func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
