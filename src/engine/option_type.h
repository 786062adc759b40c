// The kinds of option that UCI has.
#pragma once

namespace cornerstone {

enum class OptionType { check, spin, combo, button, string };

}  // namespace cornerstone
