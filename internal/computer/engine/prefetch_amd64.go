//go:build !purego

package engine

// prefetch starts to load a bucket into the cache, and does not wait for it.
//
//go:noescape
func prefetch(b *bucket)
