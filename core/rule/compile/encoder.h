/* The few instructions that gates need, for the processor that Life is built for. */
#pragma once

#include "core/rule/compile/gates.h"

/* The code is a function of four pointers and two numbers. It goes round `count` times, and each
 * time moves `rows` on by `stride` bytes, and `own` and `out` by a vector. */
typedef enum { BASE_ROWS, BASE_OWN, BASE_OUT, BASE_SPILLS } Base;

#ifdef __x86_64__
#define MACHINE_CALL __attribute__((sysv_abi))
enum { HAS_ENCODER = 1, NEEDS_AVX2 = 1, REGISTERS = 16, REGISTER_BYTES = 32 };
#else
#define MACHINE_CALL
#if defined __aarch64__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
enum { HAS_ENCODER = 1 };
#else
enum { HAS_ENCODER = 0 };
#endif
enum { NEEDS_AVX2 = 0, REGISTERS = 24, REGISTER_BYTES = 16 };
#endif

typedef MACHINE_CALL void MachineCode(const LifeVector *rows, const LifeVector *own,
                                      LifeVector *out, LifeVector *spills, size_t stride,
                                      size_t count);

enum { MAX_INSTRUCTION_BYTES = 9, MAX_FRAME_BYTES = 32 };

typedef struct {
    uint8_t *loop, *end;
} Encoder;

void encoder_begin(Encoder *encoder);
void encoder_load(Encoder *encoder, int target, Base base, int offset);
void encoder_store(Encoder *encoder, int source, Base base, int offset);
void encoder_gate(Encoder *encoder, GateKind kind, int target, int a, int b);
void encoder_end(Encoder *encoder);
