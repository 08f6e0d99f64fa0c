package judge

// The weights began as guesses. Play was moved 70% of the way to a fit of 1,500
// games. Plan is a fit of 3,600, but for the moves of pawns and knights, those after the first of the
// other pieces, and the moves that earn ranks, which were set by matches. These commands take one more step each:
//
//	go run ./tools/fit -table play -games 1500
//	go run ./tools/fit -table plan -games 3600
var (
	// Play judges a board. Its last five rows are set by reasoning, as the games seldom test them.
	Play = Weights{
		piece:            {0.227, 0.393, 0.121, 0.488, 0.492, 0.000},
		playable:         {0.013, 0.045, 0.151, 0.060, 0.166, 0.000},
		guarding:         {0.002, 0.019, 0.003, 0.003, 0.006, 0.000},
		firstMove:        {0.045, 0.244, 0.268, 0.212, 0.554, 0.395},
		secondMove:       {0.025, 0.533, 0.534, 0.405, 0.744, 0.100},
		laterMoves:       {0.015, 0.143, 0.075, 0.208, 0.545, 0.050},
		spare:            {0.240, 0.151, 0.180, 0.180, 0.219, 0.000},
		revival:          {0.000, 0.260, 0.076, 0.165, 0.000, 0.000},
		combined:         {0.000, 0.000, 0.020, 0.020, 0.050, 0.010},
		earningRanks:     {0.000, 0.000, 0.000, 0.000, 0.000, 0.000},
		economy:          {0.396},
		finishing:        {0.505, 0.060, 0.090, 0.615, 0.881, 0.512},
		rank:             {0.068, 0.045, 0.181, 0.200, 0.030, 0.100},
		tempo:            {0.057, 0.088},
		bestThreat:       {0.090, 0.024},
		knightThreat:     {0.030, 0.040},
		pawnThreat:       {0.264, 0.051},
		cleanThreat:      {0.641, 0.102},
		allThreats:       {0.100, 0.064},
		checkChance:      {0.015, 0.065},
		safeCheck:        {0.190, 0.031},
		tightCheck:       {0.075, 0.024},
		matingCheck:      {0.647, 0.150},
		likelyMate:       {1.091, 0.030},
		backedMate:       {1.213, 0.238},
		pressure:         {0.015, 0.009},
		knightHoles:      {0.006, 0.006},
		smothered:        {0.044, 0.012},
		exposed:          {0.003, 0.004},
		knightRoom:       {0.002, 0.004},
		sliderRoom:       {0.005, 0.007},
		knightsNear:      {0.006, 0.006},
		pawnAdvance:      {0.012, 0.017},
		pawnsGuard:       {0.043, 0.044},
		checking:         {0.000, 0.015},
		movesLostToCheck: {0.000, 0.083},
		freeThreat:       {0.000, 0.508},
		checkerHangs:     {0.000, 0.696},
		cornering:        {3.000, 3.000},
		closingIn:        {0.200, 0.200},
		penning:          {0.600, 0.600},
		checksGiven:      {2.500, 2.500},
		climbing:         {2.500, 1.500},
	}
	// Plan judges what a card will add to a deck over the rest of the game.
	Plan = Weights{
		piece:        {0.156, 0.405, 0.212, 0.394, 0.523, 0.000},
		playable:     {0.000, 0.000, 0.028, 0.066, 0.015, 0.000},
		guarding:     {0.000, 0.000, 0.000, 0.000, 0.091, 0.000},
		firstMove:    {0.000, 0.33, 0.065, 0.222, 0.464, 0.067},
		secondMove:   {0.15, 0.89, 0.33, 0.27, 0.36, 0.100},
		laterMoves:   {0.1, 0.34, 0.14, 0.32, 0.28, 0.050},
		spare:        {0.15, 0.000, 0.15, 0.11, 0.146, 0.000},
		revival:      {0.000, 0.202, 0.100, 0.000, 0.000, 0.000},
		combined:     {0.000, 0.000, 0.000, 0.000, 0.052, 0.170},
		earningRanks: {0.000, 0.600, 0.000, 0.000, 0.000, 0.000},
		economy:      {0.829, 0.401, 1.023},
		finishing:    {0.518, 0.146, 0.153, 0.818, 0.872, 0.760},
	}
)
