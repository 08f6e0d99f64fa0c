// Package rules describes a game of chess, Advanced Chess or Deck Chess under
// house rules.
//
// A [Set] holds a value for every rule. Get one from [Default], [Preset], a
// file ([Parse]) or a share link ([ParseLink]), and pass it on as TOML
// ([Set.TOML]), JSON or a share code ([Set.Code]). [Keys] declares each rule
// with its range and a sentence of help.
//
// Advanced Chess is by Patrick Buckendorf / Laughing Gnome Games, licensed
// under CC BY 4.0.
package rules
