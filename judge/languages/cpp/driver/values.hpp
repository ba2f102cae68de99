// Reads a request's JSON at `cursor`, and writes the answer's into `reply`.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace knightschool {
namespace {

const char* cursor;
std::string* reply;

unsigned read_hex() {
    char digits[5] = {};
    memcpy(digits, cursor, 4);
    cursor += 4;
    return strtoul(digits, nullptr, 16);
}

void append_utf8(std::string& text, unsigned code) {
    int more = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    text += char(more ? (0xff80 >> more) | (code >> 6 * more) : code);
    while (more--) text += char(0x80 | ((code >> 6 * more) & 0x3f));
}

bool read_null() {
    if (*cursor != 'n') return false;
    cursor += 4;
    return true;
}

// With `as_bytes`, each character stands for one byte, so that any bytes at all can make the trip.
std::string read_string(bool as_bytes) {
    static const char names[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    std::string text;
    for (cursor++; *cursor != '"';) {
        char letter = *cursor++;
        if (letter != '\\') {
            text += letter;
        } else if ((letter = *cursor++) != 'u') {
            const char* name = strchr(names, letter);
            text += name ? meanings[name - names] : letter;
        } else {
            unsigned code = read_hex();
            if (code >> 10 == 0xd800 >> 10 && !strncmp(cursor, "\\ud", 3)) {
                cursor += 2;
                code = 0x10000 + ((code & 0x3ff) << 10) + (read_hex() & 0x3ff);
            }
            if (as_bytes) text += char(code);
            else append_utf8(text, code);
        }
    }
    cursor++;
    return text;
}

void begin_value() {
    if (reply->back() != '=' && reply->back() != '[') *reply += ',';
}

template <class T> void write_number(const char* format, T value) {
    char text[40];
    begin_value();
    reply->append(text, snprintf(text, sizeof text, format, value));
}

void write_string(const char* text, size_t size, bool as_bytes) {
    begin_value();
    *reply += '"';
    for (const char* end = text + size; text < end; text++) {
        unsigned char letter = *text;
        char escape[8];
        if (as_bytes && letter > 0x7f) append_utf8(*reply, letter);
        else if (letter >= ' ' && letter != '"' && letter != '\\') *reply += letter;
        else reply->append(escape, sprintf(escape, "\\u%04x", letter));
    }
    *reply += '"';
}

}  // namespace

void open_list() { cursor++; }

bool next_item() {
    char mark = *cursor;
    cursor += mark == ',' || mark == ']';
    return mark != ']';
}

long long read_integer() {
    if (*cursor == 't') return cursor += 4, 1;
    if (*cursor == 'f') return cursor += 5, 0;
    return strtoll(cursor, const_cast<char**>(&cursor), 10);
}

double read_real() { return strtod(cursor, const_cast<char**>(&cursor)); }

std::string read_text() { return read_string(false); }
std::string read_bytes() { return read_null() ? "" : read_string(true); }

void write_mark(char mark) {
    if (mark == '[') begin_value();
    *reply += mark;
}

void write_null() { write_number("%s", "null"); }
void write_bool(bool value) { write_number("%s", value ? "true" : "false"); }
void write_integer(long long value) { write_number("%lld", value); }
void write_unsigned(unsigned long long value) { write_number("%llu", value); }

void write_real(double value) {
    if (value != value) return write_number("%s", "NaN");
    if (__builtin_isinf(value)) return write_number("%s", value < 0 ? "-Infinity" : "Infinity");
    // LeetCode would take a whole double for an int, and a whole number is a fit float too.
    write_number("%.17g", value);
}

void write_text(const char* text, size_t size) { write_string(text, size, false); }
void write_bytes(const char* bytes, size_t size) { write_string(bytes, size, true); }

}  // namespace knightschool
