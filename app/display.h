#pragma once

#include <QApplication>

#include <memory>

namespace jobhunt::app {

/// Starts Qt. Where there is no display to be had it would abort; this ends the program with one line and the
/// status of a wrong call instead. Qt keeps the arguments, so they must outlive it.
std::unique_ptr<QApplication> connectToDisplay(int& argumentCount, char** arguments);

} // namespace jobhunt::app
