#include "records/text/converter.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/text.h"
#include "base/windows/api.h"

namespace cornerstone::records {
namespace {

// Windows numbers these as code pages, but MultiByteToWideChar does not take them.
constexpr UINT kUtf16Le = 1200, kUtf16Be = 1201, kUtf32Le = 12000, kUtf32Be = 12001;

// Windows knows encodings by number only.
std::optional<UINT> code_page_named(const std::string& encoding) {
  constexpr std::pair<std::string_view, UINT> kNames[] = {
      {"utf8", CP_UTF8},   {"utf16", kUtf16Le},   {"utf16le", kUtf16Le}, {"utf16be", kUtf16Be},
      {"utf32", kUtf32Le}, {"utf32le", kUtf32Le}, {"utf32be", kUtf32Be}, {"ascii", 20127},
      {"usascii", 20127},  {"latin2", 28592},     {"koi8r", 20866},      {"koi8u", 21866},
      {"eucjp", 20932},    {"gb18030", 54936},    {"big5", 950},         {"macintosh", 10000}};
  constexpr std::pair<std::string_view, UINT> kSeries[] = {
      {"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}};
  std::string name = to_lower(encoding);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  for (const auto& [known, page] : kNames) {
    if (name == known) return page;
  }
  for (const auto& [series, base] : kSeries) {
    if (!name.starts_with(series)) continue;
    const std::int64_t number = parse_integer(name.substr(series.size())).value_or(0);
    if (number > 0 && number <= UINT16_MAX && IsValidCodePage(base + number)) return base + number;
  }
  return std::nullopt;
}

class CodePageConverter final : public Converter {
 public:
  explicit CodePageConverter(UINT page) : page_(page) {}

  // Windows does not say where a conversion failed, so this goes a character at a time.
  void convert(std::string_view& bytes, std::string& text) override {
    std::wstring wide;
    for (std::size_t size = 1; size <= std::min<std::size_t>(bytes.size(), 4); ++size) {
      const std::wstring character = widened(bytes.substr(0, size));
      if (character.empty()) continue;
      wide += character;
      bytes.remove_prefix(std::exchange(size, 0));
    }
    text += windows::to_utf8(wide);
  }

 private:
  // Empty unless the bytes are one whole character.
  std::wstring widened(std::string_view bytes) const {
    std::wstring wide(2, L'\0');
    const bool is_utf32 = page_ == kUtf32Le || page_ == kUtf32Be;
    if (!is_utf32 && page_ != kUtf16Le && page_ != kUtf16Be) {
      const int size = static_cast<int>(bytes.size());
      wide.resize(MultiByteToWideChar(page_, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), 2));
      return wide;
    }
    if (bytes.size() % (is_utf32 ? 4 : 2) != 0) return {};
    const std::size_t swap = page_ == kUtf16Le ? 1 : page_ == kUtf32Le ? 3 : 0;
    char32_t code = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
      code = code << 8 | static_cast<unsigned char>(bytes[i ^ swap]);
    if (is_utf32 && code > 0x10ffff) return {};
    if (is_utf32 && code > 0xffff) code = (0xd7c0 + (code >> 10)) << 16 | (0xdc00 + (code & 0x3ff));
    wide = {static_cast<wchar_t>(code >> 16), static_cast<wchar_t>(code & 0xffff)};
    if (IS_SURROGATE_PAIR(wide[0], wide[1])) return wide;
    return code < 0xd800 || (code > 0xdfff && code <= 0xffff) ? wide.substr(1) : L"";
  }

  UINT page_;
};

}  // namespace

std::unique_ptr<Converter> Converter::open(const std::string& encoding) {
  const std::optional<UINT> page = code_page_named(encoding);
  if (!page) return nullptr;
  return std::make_unique<CodePageConverter>(*page);
}

}  // namespace cornerstone::records
