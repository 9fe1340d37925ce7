#include "core/rule/compile/encoder.h"

static void put(Encoder *encoder, const void *bytes, size_t size)
{
    memcpy(encoder->end, bytes, size);
    encoder->end += size;
}

#ifdef __x86_64__

#define PUT(encoder, ...) put(encoder, (uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

/* An AVX2 instruction, up to its ModRM byte. Its three-byte prefix holds the top bits of `reg` and
 * `rm`, and all of `second`, inverted. */
static void put_vex(Encoder *encoder, int opcode, int mode, int reg, int second, int rm)
{
    PUT(encoder, 0xC4, (uint8_t)(0xE1 ^ (reg & 8) << 4 ^ (rm & 8) << 2),
        (uint8_t)(0x7D ^ second << 3), (uint8_t)opcode,
        (uint8_t)(mode << 6 | (reg & 7) << 3 | (rm & 7)));
}

static void put_move(Encoder *encoder, int opcode, int reg, Base base, int32_t offset)
{
    static const int arguments[] = {7, 6, 2, 1}; /* rdi, rsi, rdx, rcx */
    put_vex(encoder, opcode, 2, reg, 0, arguments[base]);
    put(encoder, &offset, sizeof offset);
}

void encoder_begin(Encoder *encoder)
{
    PUT(encoder, 0xF3, 0x0F, 0x1E, 0xFA); /* endbr64 */
    encoder->loop = encoder->end;
}

void encoder_load(Encoder *encoder, int target, Base base, int offset)
{
    put_move(encoder, 0x6F, target, base, offset); /* vmovdqa */
}

void encoder_store(Encoder *encoder, int source, Base base, int offset)
{
    put_move(encoder, 0x7F, source, base, offset);
}

void encoder_gate(Encoder *encoder, GateKind kind, int target, int a, int b)
{
    /* vpand, vpor, vpxor, vpandn and vpcmpeqd. It is the first operand that vpandn inverts. */
    static const int opcodes[] = {0xDB, 0xEB, 0xEF, 0xDF, 0x76};
    put_vex(encoder, opcodes[kind], 3, target, b, a);
}

void encoder_end(Encoder *encoder)
{
    PUT(encoder, 0x4C, 0x01, 0xC7);     /* add rdi, r8 */
    PUT(encoder, 0x48, 0x83, 0xC6, 32); /* add rsi, 32 */
    PUT(encoder, 0x48, 0x83, 0xC2, 32); /* add rdx, 32 */
    PUT(encoder, 0x49, 0xFF, 0xC9);     /* dec r9 */
    PUT(encoder, 0x0F, 0x85);           /* jnz */
    int32_t back = (int32_t)(encoder->loop - encoder->end - 4);
    put(encoder, &back, sizeof back);
    PUT(encoder, 0xC5, 0xF8, 0x77, 0xC3); /* vzeroupper; ret */
}

#else /* AArch64 */

static void put_word(Encoder *encoder, uint32_t word)
{
    put(encoder, &word, sizeof word);
}

/* v8 to v15 are the caller's. */
static uint32_t number_of(int reg)
{
    return (uint32_t)(reg < 8 ? reg : reg + 8);
}

static void put_move(Encoder *encoder, uint32_t opcode, int reg, Base base, int offset)
{
    put_word(encoder, opcode | (uint32_t)offset / 16 << 10 | (uint32_t)base << 5 | number_of(reg));
}

void encoder_begin(Encoder *encoder)
{
    encoder->loop = encoder->end;
}

void encoder_load(Encoder *encoder, int target, Base base, int offset)
{
    put_move(encoder, 0x3DC00000, target, base, offset); /* ldr */
}

void encoder_store(Encoder *encoder, int source, Base base, int offset)
{
    put_move(encoder, 0x3D800000, source, base, offset); /* str */
}

void encoder_gate(Encoder *encoder, GateKind kind, int target, int a, int b)
{
    /* and, orr, eor, bic and cmeq */
    static const uint32_t opcodes[] = {0x4E201C00, 0x4EA01C00, 0x6E201C00, 0x4E601C00, 0x6E208C00};
    put_word(encoder, opcodes[kind] | number_of(b) << 16 | number_of(a) << 5 | number_of(target));
}

void encoder_end(Encoder *encoder)
{
    put_word(encoder, 0x8B040000); /* add x0, x0, x4 */
    put_word(encoder, 0x91008021); /* add x1, x1, 32 */
    put_word(encoder, 0x91008042); /* add x2, x2, 32 */
    put_word(encoder, 0xF10004A5); /* subs x5, x5, 1 */
    uint32_t back = (uint32_t)((encoder->loop - encoder->end) / 4) & 0x7FFFF;
    put_word(encoder, 0x54000001 | back << 5); /* b.ne */
    put_word(encoder, 0xD65F03C0);             /* ret */
}

#endif
