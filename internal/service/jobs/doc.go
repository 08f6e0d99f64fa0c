// Package jobs does the long work, lab runs and reviews, in batches that are safe
// to repeat, on the processors that people's games can spare.
//
// The store has all that there is to know of a run, so any server can show it,
// and any process can take it up from its saved batches. On SQLite the work stays
// in the process. On PostgreSQL it goes through River, as three kinds of job: a
// run, which deals out batches and adds them up; a batch; and a part of a review.
//
// Those jobs are disposable. One that fails, or whose worker falls silent, is
// deleted, and whoever wants its result asks again. Nothing depends on River's
// retries, its rescuer, or a notice arriving.
package jobs
