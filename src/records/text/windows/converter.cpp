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
      {"usascii", 20127},  {"latin1", 28591},     {"latin2", 28592},     {"koi8r", 20866},
      {"koi8u", 21866},    {"shiftjis", 932},     {"sjis", 932},         {"eucjp", 20932},
      {"gb2312", 936},     {"gbk", 936},          {"gb18030", 54936},    {"euckr", 949},
      {"big5", 950},       {"macintosh", 10000}};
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

  std::size_t unit_bytes() const override {
    if (page_ == kUtf32Le || page_ == kUtf32Be) return 4;
    return page_ == kUtf16Le || page_ == kUtf16Be ? 2 : 1;
  }

  std::size_t append(std::string_view bytes, bool is_last, std::string& text) override {
    std::wstring wide;
    const std::size_t used =
        unit_bytes() == 1 ? widen_bytes(bytes, is_last, wide) : widen_units(bytes, is_last, wide);
    text += windows::to_utf8(wide);
    return used;
  }

 private:
  std::size_t widen_bytes(std::string_view bytes, bool is_last, std::wstring& wide) const {
    // No character of several bytes holds a blank or a line break, so it is safe to stop after one.
    const std::size_t blank = bytes.find_last_of(" \r\n");
    if (!is_last && blank != std::string_view::npos) bytes = bytes.substr(0, blank + 1);
    const int size = static_cast<int>(bytes.size());
    wide.resize(bytes.size());
    wide.resize(MultiByteToWideChar(page_, 0, bytes.data(), size, wide.data(), size));
    return bytes.size();
  }

  std::size_t widen_units(std::string_view bytes, bool is_last, std::wstring& wide) const {
    const std::size_t size = unit_bytes();
    std::size_t used = 0;
    for (; used + size <= bytes.size(); used += size) {
      std::string unit(bytes.substr(used, size));
      if (page_ == kUtf16Le || page_ == kUtf32Le) std::ranges::reverse(unit);
      char32_t code = 0;
      for (const char byte : unit) code = code << 8 | static_cast<unsigned char>(byte);
      if (code > 0x10ffff) code = 0xfffd;
      if (code > 0xffff) {
        wide += static_cast<wchar_t>(0xd800 + ((code - 0x10000) >> 10));
        code = 0xdc00 + (code & 0x3ff);
      }
      wide += static_cast<wchar_t>(code);
    }
    if (is_last || wide.empty() || !IS_HIGH_SURROGATE(wide.back())) return used;
    wide.pop_back();
    return used - size;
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
