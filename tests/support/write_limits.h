#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <csignal>
#include <stdexcept>
#include <sys/resource.h>
#include <unistd.h>

// Two ways to make this process's writes fail, each for as long as its object lives.
namespace jobhunt::test {

/// A write stops half way, as on a disk that fills up.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tiny{bytes, usual_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit usual_{};
};

/// Permissions do not bind root, so a test that runs as root becomes the user "nobody".
class OrdinaryUser {
public:
    OrdinaryUser() {
        constexpr uid_t nobody = 65534;
        if (wasRoot_ && setresuid(nobody, nobody, 0) != 0)
            throw std::runtime_error("cannot give up root");
    }
    ~OrdinaryUser() {
        if (wasRoot_ && setresuid(0, 0, 0) != 0)
            qFatal("cannot become root again");
    }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool wasRoot_ = geteuid() == 0;
};

} // namespace jobhunt::test
#endif
