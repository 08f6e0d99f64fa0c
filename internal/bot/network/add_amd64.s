//go:build !purego

#include "textflag.h"

// func addAVX(sums *Row, rows []Row, inputs []Input) bool
TEXT ·addAVX(SB), NOSPLIT, $0-57
	MOVQ    sums+0(FP), DI
	MOVQ    rows_base+8(FP), BX
	MOVQ    rows_len+16(FP), DX
	MOVQ    inputs_base+32(FP), SI
	MOVQ    inputs_len+40(FP), CX
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	TESTQ   CX, CX
	JZ      done

next:
	MOVL         (SI), AX
	CMPQ         AX, DX
	JAE          done
	SHLQ         $7, AX              // a Row is 128 bytes
	VBROADCASTSS 4(SI), Y4
	VMULPS       (BX)(AX*1), Y4, Y5
	VMULPS       32(BX)(AX*1), Y4, Y6
	VMULPS       64(BX)(AX*1), Y4, Y7
	VMULPS       96(BX)(AX*1), Y4, Y8
	VADDPS       Y5, Y0, Y0
	VADDPS       Y6, Y1, Y1
	VADDPS       Y7, Y2, Y2
	VADDPS       Y8, Y3, Y3
	ADDQ         $8, SI
	DECQ         CX
	JNZ          next

done:
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VZEROUPPER
	TESTQ   CX, CX
	SETEQ   ret+56(FP)
	RET
