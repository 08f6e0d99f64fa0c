package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// Problem is every error reply, as in RFC 9457.
type Problem struct {
	Status   int             `json:"status"`
	Title    string          `json:"title"`
	Code     string          `json:"code" enum:"invalid,unauthorized,forbidden,not-your-turn,not-found,members-only,stale,over,refused,no-way-back,too-large,illegal,limit,unavailable,internal"`
	Detail   string          `json:"detail" doc:"The cause, in words for a person."`
	Problems []rules.Problem `json:"problems,omitempty" doc:"What is wrong with a rule set, key by key."`

	RetryAfter string `json:"-"` // seconds
	cause      error  // where the detail can be put into another language
}

// Cause gives a known error its status, and its code where the status has several.
type Cause struct {
	Err    error
	Status int
	Code   string
}

var causes = []Cause{
	{host.ErrClubsOwn, http.StatusNotFound, "members-only"},
	{host.ErrNoGame, http.StatusNotFound, ""},
	{storage.ErrNotFound, http.StatusNotFound, ""},
	{host.ErrNoToken, http.StatusUnauthorized, ""},
	{host.ErrWrongToken, http.StatusUnauthorized, ""},
	{host.ErrWrongInvite, http.StatusForbidden, ""},
	{table.ErrNotYourTurn, http.StatusForbidden, "not-your-turn"},
	{table.ErrStale, http.StatusConflict, "stale"},
	{game.ErrOver, http.StatusConflict, "over"},
	{library.ErrNewerRuleSet, http.StatusConflict, "stale"},
	{library.ErrTooManyRuleSets, http.StatusConflict, ""},
	{library.ErrTooManyLabRuns, http.StatusConflict, ""},
	{study.ErrSpec, http.StatusUnprocessableEntity, ""},
	{table.ErrRefused, http.StatusConflict, ""},
	{game.ErrIllegal, http.StatusUnprocessableEntity, "illegal"},
	{table.ErrInvalid, http.StatusUnprocessableEntity, ""},
	{host.ErrBusy, http.StatusTooManyRequests, ""},
	{host.ErrStopping, http.StatusServiceUnavailable, ""},
	{context.Canceled, http.StatusServiceUnavailable, ""},
}

var usualCodes = map[int]string{
	http.StatusUnauthorized:          "unauthorized",
	http.StatusForbidden:             "forbidden",
	http.StatusNotFound:              "not-found",
	http.StatusConflict:              "refused",
	http.StatusRequestEntityTooLarge: "too-large",
	http.StatusTooManyRequests:       "limit",
	http.StatusInternalServerError:   "internal",
	http.StatusServiceUnavailable:    "unavailable",
}

// NewProblem returns a problem with the usual code of its status.
func NewProblem(status int, detail string) *Problem {
	p := &Problem{Status: status, Title: http.StatusText(status), Code: "invalid", Detail: detail, RetryAfter: "1"}
	if code, ok := usualCodes[status]; ok {
		p.Code = code
	}
	return p
}

// Refuse is [NewProblem] for what a person may meet, and should read in their own language.
func Refuse(status int, cause error) *Problem {
	p := NewProblem(status, cause.Error())
	p.cause = cause
	return p
}

// In returns the problem in a language.
func (p Problem) In(language string) *Problem {
	if p.cause != nil {
		p.Detail = message.Of(p.cause, language)
	}
	p.Problems = problemsIn(language, p.Problems)
	return &p
}

func problemsIn(language string, problems []rules.Problem) []rules.Problem {
	problems = slices.Clone(problems)
	for i, p := range problems {
		problems[i] = p.In(language)
	}
	return problems
}

// ProblemOf is the one place where an error becomes a status. One that nobody
// expected goes to the log, and not to the client.
func (a *API) ProblemOf(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		p := Refuse(http.StatusUnprocessableEntity, problems)
		p.Problems = problems
		return p
	}
	if errors.Is(err, storage.ErrUnavailable) {
		a.outage.Do(func() { a.Log.Error("requests are failing", "cause", err) })
		return Refuse(http.StatusServiceUnavailable, message.New("server.database"))
	}
	if errors.Is(err, storage.ErrConflict) { // to a player, a race that was lost is a game that has moved on
		err = table.ErrStale
	}
	for _, cause := range slices.Concat(a.Causes, causes) {
		if errors.Is(err, cause.Err) {
			p := Refuse(cause.Status, err)
			p.Code = cmp.Or(cause.Code, p.Code)
			return p
		}
	}
	a.Log.Error("a request failed", "cause", err)
	return Refuse(http.StatusInternalServerError, message.New("server.failed"))
}

// humaProblem words what huma itself refuses. It repeats no values, which could be tokens.
func humaProblem(status int, detail string, errs ...error) huma.StatusError {
	const mostCauses = 5
	var found []string
	for _, err := range errs[:min(len(errs), mostCauses)] {
		if wrong, ok := errors.AsType[*huma.ErrorDetail](err); ok {
			found = append(found, fmt.Sprintf("%.80s: %.200s", strings.TrimPrefix(wrong.Location, "body."), wrong.Message))
		}
	}
	if len(found) > 0 {
		detail = strings.Join(found, "; ")
	}
	return NewProblem(status, detail)
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is for huma.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType is for huma.
func (p *Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders returns the headers that the status calls for.
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {p.RetryAfter}}
	default:
		return nil
	}
}

// Write sends the problem from a handler that is not huma's.
func (p *Problem) Write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.GetHeaders())
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // a client that has gone needs no reply
}
