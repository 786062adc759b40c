// Every entry of the catalogues as a Phrase. One that a language lacks does not compile.
#pragma once

#include <string_view>

#include "coach/language.h"

namespace cornerstone::coach::phrases {

#define WORD PHRASE

#define PHRASE(name, text) inline constexpr std::string_view name = text;
namespace russian {
#include "coach/catalogue/ru.inc"
}
namespace slovenian {
#include "coach/catalogue/sl.inc"
}
#undef PHRASE

#define PHRASE(name, text) inline constexpr Phrase name = {text, russian::name, slovenian::name};
#include "coach/catalogue/en.inc"
#undef PHRASE

#undef WORD

}  // namespace cornerstone::coach::phrases
