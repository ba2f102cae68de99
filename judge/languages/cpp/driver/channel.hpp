// The way to the host: replies on the channel, and what the solution prints.
#pragma once
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <iostream>

namespace knightschool {
namespace {

constexpr int REQUESTS = 3, REPLIES = 4, OWN_FILE = 5;
constexpr size_t KEPT_OUTPUT = 16 * 1024;

void send(const char* data, size_t size) {
    fflush_unlocked(stdout);
    while (size) {
        ssize_t sent = ::write(REPLIES, data, size);
        if (sent < 0 && errno == EINTR) continue;
        if (sent < 0) _exit(1);
        data += sent, size -= sent;
    }
}

// Unbuffered for as much as the host keeps, so that a hang loses nothing, and quick after that.
class Printer : public std::streambuf {
    size_t printed = 0;

    std::streamsize xsputn(const char* text, std::streamsize size) override {
        static char buffer[1 << 16];
        if (printed > KEPT_OUTPUT && !buffered) {
            buffered = true;
            setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
        }
        printed += size;
        return fwrite(text, 1, size, stdout);
    }
    int overflow(int code) override {
        char letter = code;
        return code == EOF || xsputn(&letter, 1) ? 0 : EOF;
    }
    bool buffered = false;
};

}  // namespace
}  // namespace knightschool

// Solutions turn this off for speed, which would put a buffer back in front of the output.
bool std::ios_base::sync_with_stdio(bool) { return true; }
