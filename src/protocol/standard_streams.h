// The loop's calls to the operating system. They bypass C and C++ buffering.
#pragma once

#include <span>
#include <string_view>

namespace cornerstone::protocol {

// Waits for input, and returns how much it has read: 0 at the end.
std::size_t read_input(std::span<char> buffer);

void write_output_or_exit(std::string_view text);

// From now on the program exits as soon as its output is closed, whatever it is doing.
void exit_when_output_closes();

}  // namespace cornerstone::protocol
