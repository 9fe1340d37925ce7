#include "core/base/number.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <float.h>
#include <inttypes.h>
#include <string.h>

static bool is_exact(Count count)
{
    return count <= (Count)low_bits(LDBL_MANT_DIG);
}

NumberText number_plain(Count count)
{
    NumberText number;
    if (is_exact(count))
        str_format(number.text, sizeof number.text, "%" PRIu64, (uint64_t)count);
    else
        str_format(number.text, sizeof number.text, "%.5e", (double)count);
    return number;
}

NumberText number_grouped(Count count)
{
    NumberText number = {""}, plain = number_plain(count);
    if (!is_exact(count)) {
        str_format(number.text, sizeof number.text, "≈%.3e", (double)count);
        return number;
    }
    char *out = number.text;
    for (size_t i = 0, digits = strlen(plain.text); i < digits; i++) {
        if (i && (digits - i) % 3 == 0)
            *out++ = ',';
        *out++ = plain.text[i];
    }
    return number;
}

NumberText number_short(Count count)
{
    if (count < 10000)
        return number_plain(count);
    NumberText number;
    str_format(number.text, sizeof number.text, "%.0e", (double)count);
    double scaled = (double)count / 1000;
    for (const char *unit = "kMGT"; *unit; unit++) {
        if (scaled < 999.5) {
            str_format(number.text, sizeof number.text, "%.*f%c", scaled < 9.95, scaled, *unit);
            break;
        }
        scaled /= 1000;
    }
    return number;
}

static bool push_digit(int64_t *value, char digit)
{
    return !__builtin_mul_overflow(*value, 10, value) &&
           !__builtin_add_overflow(*value, digit - '0', value);
}

bool number_scan(const char **text, int64_t *value)
{
    const char *at = str_skip_space(*text);
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (!str_is_digit(*at))
        return false;
    for (*value = 0; str_is_digit(*at); at++)
        if (!push_digit(value, *at))
            return false;
    *value = negative ? -*value : *value;
    *text = at;
    return true;
}

static bool is_thousands_group(const char *text)
{
    return *text && strchr(", _'", *text) && strspn(text + 1, "0123456789") == 3;
}

/* Multiplies *value by base^exponent. */
static bool scale(int64_t *value, int64_t base, int64_t exponent)
{
    if (exponent < 0 || exponent > 64)
        return false;
    while (exponent--)
        if (__builtin_mul_overflow(*value, base, value))
            return false;
    return true;
}

bool number_parse(const char *text, int64_t *value)
{
    if (!number_scan(&text, value))
        return false;
    for (; *value > 0 && is_thousands_group(text); text += 4)
        for (int i = 1; i <= 3; i++)
            if (!push_digit(value, text[i]))
                return false;

    char mark = str_lower(*text);
    if (mark == 'e' || mark == '^') {
        int64_t base = mark == 'e' ? 10 : *value, exponent;
        text++;
        *value = mark == 'e' ? *value : 1;
        if (!number_scan(&text, &exponent) || !scale(value, base, exponent))
            return false;
    } else if (mark == '.' || mark == ',') {
        size_t zeros = strspn(text + 1, "0");
        if (zeros == 1 || zeros == 2) /* 1.000 could mean a thousand */
            text += 1 + zeros;
    }
    return !*str_skip_space(text);
}

bool number_parse_unsigned(const char *text, uint64_t *value)
{
    const char *digit = text = str_skip_space(text);
    for (*value = 0; str_is_digit(*digit); digit++)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *digit - '0', value))
            return false;
    return digit > text && !*str_skip_space(digit);
}

bool number_parse_real(const char *text, double *value)
{
    double digits = 0, divisor = 1;
    bool any = false, fraction = false;
    text = str_skip_space(text);
    for (text += *text == '+';; text++) {
        if (str_is_digit(*text)) {
            digits = digits * 10 + (*text - '0');
            divisor *= fraction ? 10 : 1;
            any = true;
        } else if (!fraction && (*text == '.' || *text == ',')) {
            fraction = true;
        } else {
            break;
        }
    }
    text = str_skip_space(text);
    if (*text == '%') {
        divisor *= 100;
        text++;
    }
    *value = digits / divisor;
    return any && digits <= DBL_MAX && !*str_skip_space(text);
}
