package rules

// variantPresets are well-known games, each a few keys of the board.
var variantPresets = []preset{
	variant("atomic", "Atomic", func(c *Chess) { c.Explosions = true }),
	variant("antichess", "Antichess", func(c *Chess) {
		c.Goal, c.MustCapture, c.Castling, c.Stalemate, c.PromoteTo = "lose-all", true, false, "loss", "QRBNK"
	}),
	variant("crazyhouse", "Crazyhouse", func(c *Chess) { c.Drops = true }),
	variant("horde", "Horde", func(c *Chess) {
		c.Start = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"
	}),
	variant("racing-kings", "Racing Kings", func(c *Chess) {
		c.Goal, c.MayCheck, c.Start = "race", false, "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1"
	}),
	variant("pawn-game", "The Pawn Game", func(c *Chess) {
		c.Goal, c.Stalemate, c.Start = "promote", "win", "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1"
	}),
	variant("capture-the-king", "Capture the King", func(c *Chess) { c.Goal = "capture-king" }),
	variant("extinction", "Extinction", func(c *Chess) { c.Goal, c.PromoteTo = "extinction", "QRBNK" }),
	variant("torpedo", "Torpedo", func(c *Chess) { c.DoubleStep = "anywhere" }),
	variant("los-alamos", "Los Alamos", func(c *Chess) {
		c.Start, c.DoubleStep, c.PromoteTo = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1", "never", "QRN"
	}),
	variant("gardner", "Gardner's Minichess", func(c *Chess) { c.Start, c.DoubleStep = "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1", "never" }),
	variant("marseillais", "Marseillais", func(c *Chess) { c.Turns = []int{1, 2} }),
	variant("progressive", "Progressive", func(c *Chess) { c.Progressive = true }),
	variant("fog-of-war", "Fog of War", func(c *Chess) { c.Goal, c.Fog = "capture-king", true }),
	variant("duck", "Duck Chess", func(c *Chess) { c.Goal, c.Duck, c.Stalemate = "capture-king", true, "loss" }),
}

func variant(name, title string, change func(*Chess)) preset {
	return preset{name, title, BaseChess, func(s *Set) { change(&s.Chess) }}
}
