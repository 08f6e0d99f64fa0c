//go:build !purego

#include "textflag.h"

// Both functions keep the weights in BX, the last place where 32 of them start in
// DX, the width in R8, the next input in SI, and the count of those left in CX.

#define LOAD_LANES \
	VMOVUPS (DI), Y0;   \
	VMOVUPS 32(DI), Y1; \
	VMOVUPS 64(DI), Y2; \
	VMOVUPS 96(DI), Y3

// FIND_ROW points AX at the next input's row, and fills Y8 with its amount.
#define FIND_ROW \
	MOVL         (SI), AX;       \
	IMULQ        R8, AX;         \
	CMPQ         AX, DX;         \
	JGT          done;           \
	LEAQ         (BX)(AX*4), AX; \
	VBROADCASTSS 4(SI), Y8

// func gatherAVX(sums *[lanes]float32, weights []float32, width int, inputs []Input) bool
TEXT ·gatherAVX(SB), NOSPLIT, $0-65
	MOVQ  sums+0(FP), DI
	MOVQ  weights_base+8(FP), BX
	MOVQ  weights_len+16(FP), DX
	MOVQ  width+32(FP), R8
	MOVQ  inputs_base+40(FP), SI
	MOVQ  inputs_len+48(FP), CX
	SUBQ  $32, DX
	LOAD_LANES
	TESTQ CX, CX
	JZ    done

next:
	FIND_ROW
	VMULPS (AX), Y8, Y4
	VMULPS 32(AX), Y8, Y5
	VMULPS 64(AX), Y8, Y6
	VMULPS 96(AX), Y8, Y7
	VADDPS Y4, Y0, Y0
	VADDPS Y5, Y1, Y1
	VADDPS Y6, Y2, Y2
	VADDPS Y7, Y3, Y3
	ADDQ   $8, SI
	DECQ   CX
	JNZ    next

done:
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VZEROUPPER
	TESTQ   CX, CX
	SETEQ   ret+64(FP)
	RET

// func scatterAVX(change *[lanes]float32, weights []float32, width int, inputs []Input) bool
TEXT ·scatterAVX(SB), NOSPLIT, $0-65
	MOVQ  change+0(FP), DI
	MOVQ  weights_base+8(FP), BX
	MOVQ  weights_len+16(FP), DX
	MOVQ  width+32(FP), R8
	MOVQ  inputs_base+40(FP), SI
	MOVQ  inputs_len+48(FP), CX
	SUBQ  $32, DX
	LOAD_LANES
	TESTQ CX, CX
	JZ    done

next:
	FIND_ROW
	VMULPS  Y0, Y8, Y4
	VMULPS  Y1, Y8, Y5
	VMULPS  Y2, Y8, Y6
	VMULPS  Y3, Y8, Y7
	VADDPS  (AX), Y4, Y4
	VADDPS  32(AX), Y5, Y5
	VADDPS  64(AX), Y6, Y6
	VADDPS  96(AX), Y7, Y7
	VMOVUPS Y4, (AX)
	VMOVUPS Y5, 32(AX)
	VMOVUPS Y6, 64(AX)
	VMOVUPS Y7, 96(AX)
	ADDQ    $8, SI
	DECQ    CX
	JNZ     next

done:
	VZEROUPPER
	TESTQ CX, CX
	SETEQ ret+64(FP)
	RET
