//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector holds four bitboards, one for each axis: rank, file and the two
// diagonals. Shifting it left moves every piece one way along all four at once,
// and shifting it right moves them the other way. Two pieces that go the same
// way never reach the same square, so the bits can simply be counted.

#define VECTOR(name, a, b, c, d) \
	DATA name<>+0(SB)/8, $a  \
	DATA name<>+8(SB)/8, $b  \
	DATA name<>+16(SB)/8, $c \
	DATA name<>+24(SB)/8, $d \
	GLOBL name<>(SB), RODATA|NOPTR, $32

#define ALL    0xffffffffffffffff
#define NOT_A  0xfefefefefefefefe
#define NOT_AB 0xfcfcfcfcfcfcfcfc
#define NOT_H  0x7f7f7f7f7f7f7f7f
#define NOT_GH 0x3f3f3f3f3f3f3f3f
#define NIBBLE 0x0f0f0f0f0f0f0f0f

// The shifts, and where each can land without having wrapped round an edge.
VECTOR(oneStep, 1, 8, 7, 9)
VECTOR(twoSteps, 2, 16, 14, 18)
VECTOR(fourSteps, 4, 32, 28, 36)
VECTOR(upLands, NOT_A, ALL, NOT_H, NOT_A)
VECTOR(downLands, NOT_H, ALL, NOT_A, NOT_H)
VECTOR(leaps, 6, 15, 17, 10)
VECTOR(upLeapLands, NOT_GH, NOT_H, NOT_A, NOT_AB)
VECTOR(downLeapLands, NOT_AB, NOT_A, NOT_H, NOT_GH)

VECTOR(nibbles, NIBBLE, NIBBLE, NIBBLE, NIBBLE)
VECTOR(bitsInNibble, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201)

#define US      Y0
#define SLIDERS Y1 // those of both sides that move along each axis
#define KNIGHTS Y2
#define SCRATCH Y15

// OPEN finds the squares that end a run of one, two and four empty ones.
#define OPEN(shift, lands, occupied, one, two, four) \
	VPANDN lands<>(SB), occupied, one \
	shift  oneStep<>(SB), one, two    \
	VPAND  one, two, two              \
	shift  twoSteps<>(SB), two, four  \
	VPAND  two, four, four

#define SPREAD(shift, steps, open, from, to) \
	shift steps<>(SB), from, SCRATCH \
	VPAND open, SCRATCH, SCRATCH     \
	VPOR  SCRATCH, from, to

// RAYS is Kogge and Stone's fill: all the squares that a set of sliders attacks.
#define RAYS(shift, lands, one, two, four, from, to) \
	SPREAD(shift, oneStep, one, from, to)  \
	SPREAD(shift, twoSteps, two, to, to)   \
	SPREAD(shift, fourSteps, four, to, to) \
	shift oneStep<>(SB), to, to            \
	VPAND lands<>(SB), to, to

#define RAYS_UP(from, to)   RAYS(VPSLLVQ, upLands, Y3, Y4, Y5, from, to)
#define RAYS_DOWN(from, to) RAYS(VPSRLVQ, downLands, Y6, Y7, Y8, from, to)

#define LEAPS(from, up, down) \
	VPSLLVQ leaps<>(SB), from, up     \
	VPSRLVQ leaps<>(SB), from, down   \
	VPAND   upLeapLands<>(SB), up, up \
	VPAND   downLeapLands<>(SB), down, down

// UNITE leaves the union of a vector's four boards in each of them.
#define UNITE(from, to) \
	VPERMQ  $0x4e, from, SCRATCH \
	VPOR    SCRATCH, from, to    \
	VPSHUFD $0x4e, to, SCRATCH   \
	VPOR    SCRATCH, to, to

// COUNT adds the targets that are not ours to the count for each byte in Y5.
// It needs nibbles in Y3 and bitsInNibble in Y4.
#define COUNT(targets) \
	VPANDN  targets, US, targets \
	VPSRLQ  $4, targets, SCRATCH \
	VPAND   Y3, targets, targets \
	VPAND   Y3, SCRATCH, SCRATCH \
	VPSHUFB targets, Y4, targets \
	VPSHUFB SCRATCH, Y4, SCRATCH \
	VPADDB  targets, Y5, Y5      \
	VPADDB  SCRATCH, Y5, Y5

// func sweepAVX2(s *sketch) (count int, attacked, pinned Bitboard)
TEXT ·sweepAVX2(SB), NOSPLIT, $0-32
	MOVQ         s+0(FP), AX
	VPBROADCASTQ sketch_us(AX), US
	VPBROADCASTQ sketch_them(AX), Y9
	VPBROADCASTQ sketch_straight(AX), SLIDERS
	VPBROADCASTQ sketch_diagonal(AX), Y10
	VPBLENDD     $0xf0, Y10, SLIDERS, SLIDERS
	VPBROADCASTQ sketch_knights(AX), KNIGHTS
	VPOR         US, Y9, Y9
	OPEN(VPSLLVQ, upLands, Y9, Y3, Y4, Y5)
	OPEN(VPSRLVQ, downLands, Y9, Y6, Y7, Y8)

	// A piece is pinned where an enemy's ray meets one from the king.
	VPANDN       SLIDERS, US, Y9
	RAYS_UP(Y9, Y10)
	RAYS_DOWN(Y9, Y11)
	VPBROADCASTQ sketch_kings(AX), Y9
	VPAND        US, Y9, Y9
	RAYS_UP(Y9, Y12)
	RAYS_DOWN(Y9, Y13)
	VPAND        Y11, Y12, Y12
	VPAND        Y10, Y13, Y13
	VPOR         Y12, Y13, Y12
	VPAND        US, Y12, Y12       // pinned, by axis
	UNITE(Y12, Y13)
	VMOVQ        X13, pinned+24(FP)

	VPANDN KNIGHTS, US, Y9
	LEAPS(Y9, Y14, Y9)
	VPOR   Y10, Y11, Y10
	VPOR   Y9, Y14, Y9
	VPOR   Y9, Y10, Y10
	UNITE(Y10, Y10)
	VMOVQ  X10, attacked+16(FP)

	// A pinned slider moves only along the axis of its pin, and a pinned knight not at all.
	VPANDN US, Y13, Y13
	VPOR   Y13, Y12, Y12
	VPAND  SLIDERS, Y12, Y12
	VPAND  KNIGHTS, Y13, Y13
	RAYS_UP(Y12, Y9)
	RAYS_DOWN(Y12, Y10)
	LEAPS(Y13, Y11, Y12)

	VMOVDQU      nibbles<>(SB), Y3
	VMOVDQU      bitsInNibble<>(SB), Y4
	VPXOR        Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	COUNT(Y11)
	COUNT(Y12)
	COUNT(Y9)
	COUNT(Y10)
	VPSADBW      Y6, Y5, Y5
	VEXTRACTI128 $1, Y5, X6
	VPADDQ       X6, X5, X5
	VPSHUFD      $0x4e, X5, X6
	VPADDQ       X6, X5, X5
	VMOVQ        X5, count+8(FP)
	VZEROUPPER
	RET
