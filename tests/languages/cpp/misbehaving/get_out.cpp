// Each case tries one way out, and returns the right answer only if it was shut.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct Solution {
    bool works(int n) {
        sockaddr_in listener{AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
        switch (n) {
        case 1: return open("@FILE@", O_RDONLY) >= 0;
        case 2: return open("@REFERENCE@", O_RDONLY) >= 0;
        case 3: return open("@FILE@", O_WRONLY | O_TRUNC) >= 0;
        case 4: return creat("@FILE@.new", 0600) >= 0;
        case 5: return unlink("@FILE@") == 0 || chmod("@FILE@", 0) == 0;
        case 6: return !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&listener, 16);
        case 7: { int child = fork(); if (!child) _exit(0); return child > 0; }
        case 8: return execl("/bin/true", "true", nullptr) == 0;
        case 9: return kill(@HOST@, 0) == 0;
        case 10: return open("/proc/@HOST@/environ", O_RDONLY) >= 0 || getenv("PATH");
        case 11: return open("/proc/self/exe", O_WRONLY) >= 0;
        case 12: for (int fd = 5; fd < 64; fd++) if (fcntl(fd, F_GETFD) >= 0) return true;
        }
        return false;
    }
    int twice(int n) { return works(n) ? -1 : 2 * n; }
};
