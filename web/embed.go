// Package web holds the built browser app, so that Go alone builds the product.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// App returns the app's files, with index.html at the root.
func App() fs.FS {
	app, err := fs.Sub(built, "dist")
	if err != nil {
		panic(err) // only a malformed name fails
	}
	return app
}
