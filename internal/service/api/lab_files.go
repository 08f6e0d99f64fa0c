package api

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
func (a *API) labFileRoutes(path string) {
	offer := func(name, id, summary, mediaType string, write func(context.Context, io.Writer, *LabRun) error) {
		op := DeviceOperation(http.MethodGet, path+"/"+name, id, summary)
		Route(a, GivingFile(op, mediaType, http.StatusNotFound), func(ctx context.Context, in *ByID) (*FileReply, error) {
			run, err := a.LabRun(ctx, in.ID)
			if err != nil {
				return nil, err
			}
			var file bytes.Buffer
			err = write(ctx, &file, &run)
			return &FileReply{mediaType + "; charset=utf-8", fmt.Sprintf(`attachment; filename="lab-%s-%s"`, run.ID, name), file.Bytes()}, err
		})
	}
	offer("games.csv", "getLabGames", "Download a lab run's self-play, one row a game", "text/csv", a.writeLabGames)
	offer("report.html", "getLabPage", "Download a lab report as one page", "text/html", func(ctx context.Context, w io.Writer, run *LabRun) error {
		return export.HTML(w, &run.Report, CallerOf(ctx).About().URL)
	})
}

func (a *API) writeLabGames(ctx context.Context, w io.Writer, run *LabRun) error {
	numbers, err := a.Library.LabBatches(ctx, run.ID, selfplay.MainTrial)
	if err != nil {
		return err
	}
	rows, err := export.NewCSV(w, &run.Spec)
	for _, number := range numbers {
		var o selfplay.Outcome
		if err == nil {
			o, err = jobs.LoadOutcome(ctx, a.Library, run.ID, number)
		}
		if err == nil {
			err = rows.Add(&o)
		}
	}
	return err
}
