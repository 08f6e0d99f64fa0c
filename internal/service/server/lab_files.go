package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/houserook/houserook/internal/lab/export"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/service/jobs"
)

// labFileRoutes offer a run as the files that the command line writes.
func (s *Server) labFileRoutes(path string) {
	offer := func(name, id, summary, mediaType string, write func(context.Context, io.Writer, *LabRun) error) {
		op := deviceOperation(http.MethodGet, path+"/"+name, id, summary)
		route(s, givingFile(op, mediaType, http.StatusNotFound), func(ctx context.Context, in *byID) (*fileReply, error) {
			run, err := s.labRun(ctx, in.ID)
			if err != nil {
				return nil, err
			}
			var file bytes.Buffer
			err = write(ctx, &file, &run)
			return &fileReply{mediaType + "; charset=utf-8", fmt.Sprintf(`attachment; filename="lab-%s-%s"`, run.ID, name), file.Bytes()}, err
		})
	}
	offer("games.csv", "getLabGames", "Download a lab run's self-play, one row a game", "text/csv", s.writeLabGames)
	offer("report.html", "getLabPage", "Download a lab report as one page", "text/html", func(ctx context.Context, w io.Writer, run *LabRun) error {
		return export.HTML(w, &run.Report, s.about(visitorOf(ctx).request).URL)
	})
}

func (s *Server) writeLabGames(ctx context.Context, w io.Writer, run *LabRun) error {
	numbers, err := s.store.LabBatches(ctx, run.ID, selfplay.MainTrial)
	if err != nil {
		return err
	}
	rows, err := export.NewCSV(w, &run.Spec)
	for _, number := range numbers {
		var o selfplay.Outcome
		if err == nil {
			o, err = jobs.LoadOutcome(ctx, s.store, run.ID, number)
		}
		if err == nil {
			err = rows.Add(&o)
		}
	}
	return err
}
