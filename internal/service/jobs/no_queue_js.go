package jobs

import (
	"context"
	"errors"
)

// startQueue leaves River and PostgreSQL's driver out of a browser.
func startQueue(context.Context, *Config) (backend, error) { return nil, errors.ErrUnsupported }
