#include "records/text/line_decoder.h"

#include "base/files.h"
#include "base/text.h"
#include "records/text/encoding.h"

namespace cornerstone::records {
namespace {

bool is_utf8(std::string_view text) {
  while (const std::size_t length = utf8_length(text)) text.remove_prefix(length);
  return text.empty();
}

// Western names do not have three accented letters in a row, nor one before a rank's digit.
bool looks_russian(std::string_view line) {
  int letters = 0;
  for (const char c : line) {
    if (letters == 1 && c >= '1' && c <= '8') return true;
    letters = static_cast<unsigned char>(c) >= 0xc0 ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  return false;
}

}  // namespace

std::string LineDecoder::to_utf8(std::string_view line, std::string_view declared) {
  last_guess_ = {};
  // Editors save a file as UTF-8 and leave its declaration as it was.
  if (is_utf8(line)) return std::string(line);
  const bool declares_utf8 = same_ignoring_case(declared, "UTF-8") || same_ignoring_case(declared, "UTF8");
  Converter* converter = declares_utf8 ? nullptr : narrow_converter(declared);
  if (converter == nullptr) converter = narrow_converter(given_);
  if (converter == nullptr) {
    last_guess_ = looks_russian(line) ? "Windows-1251" : "Windows-1252";
    converter = narrow_converter(last_guess_);
  }
  if (converter == nullptr)
    throw ReadFailure("it is not UTF-8, and this system cannot read " + std::string(last_guess_));
  std::string text;
  if (converter->append(line, true, text) < line.size()) text += kReplacementCharacter;
  return text;
}

Converter* LineDecoder::narrow_converter(std::string_view encoding) {
  constexpr std::size_t kMostKept = 16;
  if (converters_.size() > kMostKept) converters_.clear();
  const auto [place, is_new] = converters_.try_emplace(std::string(encoding));
  std::unique_ptr<Converter>& converter = place->second;
  if (is_new) converter = converter_for(encoding);
  return converter && converter->unit_bytes() == 1 ? converter.get() : nullptr;
}

}  // namespace cornerstone::records
