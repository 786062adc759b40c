#include "records/text/decoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "records/assumed.h"
#include "records/text/byte_input.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestCharacter = 4;

using Naming = std::pair<std::string_view, std::string_view>;

constexpr Naming kByteOrderMarks[] = {{"\xff\xfe\0\0"sv, "UTF-32LE"},
                                      {"\0\0\xfe\xff"sv, "UTF-32BE"},
                                      {"\xff\xfe", "UTF-16LE"},
                                      {"\xfe\xff", "UTF-16BE"},
                                      {kByteOrderMark, "UTF-8"}};

// Text under these names often has the letters that Windows added.
constexpr Naming kUsualNames[] = {
    {"ISO88591", "WINDOWS-1252"}, {"LATIN1", "WINDOWS-1252"}, {"SHIFTJIS", "CP932"}, {"SJIS", "CP932"},
    {"GB2312", "GB18030"},        {"GBK", "GB18030"},         {"EUCKR", "CP949"},    {"UTF8", "UTF-8"},
    {"XSJIS", "CP932"},           {"MSKANJI", "CP932"},       {"MS932", "CP932"},    {"WINDOWS31J", "CP932"},
    {"XGBK", "GB18030"},          {"KSC56011987", "CP949"}};

std::unique_ptr<Converter> converter_for(const std::string& encoding) {
  // iconv would take no name for the locale's encoding, and what follows a slash for options.
  const auto is_plain = [](char c) { return !is_mark(c) || c == '-' || c == '_'; };
  return !encoding.empty() && std::ranges::all_of(encoding, is_plain) ? Converter::open(encoding) : nullptr;
}

std::size_t unit_bytes_of(std::string_view encoding) {
  if (!encoding.starts_with("UTF") && !encoding.starts_with("UCS")) return 1;
  return holds(encoding, "32") || holds(encoding, "4")   ? 4
         : holds(encoding, "16") || holds(encoding, "2") ? 2
                                                         : 1;
}

// The first CA[] that is a property of an SGF game, and not a part of a comment.
std::string_view declared_in(std::string_view head) {
  for (std::size_t at = head.find("CA[", head.find(';', head.find('('))); at != std::string_view::npos;
       at = head.find("CA[", at + 1)) {
    const std::string_view before = trim(head.substr(0, at));
    const std::string_view name = split_once(head.substr(at + 3), ']').first;
    if ((before.ends_with(']') || before.ends_with(';')) && !name.ends_with('\\')) return trim(name);
  }
  return {};
}

// Its last character may be cut short, if the file goes on.
bool is_utf8_beyond_ascii(std::string_view head) {
  std::string_view rest = head;
  while (const std::size_t length = utf8_length(rest)) rest.remove_prefix(length);
  return rest.size() < (head.size() < ByteInput::kBlock ? 1 : kLongestCharacter) &&
         !is_ascii(head.substr(0, head.size() - rest.size()));
}

}  // namespace

std::string usual_name_of(std::string_view encoding) {
  std::string bare = to_upper(encoding);
  std::erase_if(bare, is_mark);
  const auto found = std::ranges::find(kUsualNames, bare, &Naming::first);
  return found == std::end(kUsualNames) ? to_upper(encoding) : std::string(found->second);
}

std::string encoding_of(std::string_view head, const std::string& given) {
  for (const auto& [mark, encoding] : kByteOrderMarks) {
    if (head.starts_with(mark)) return std::string(encoding);
  }
  if (!given.empty()) return given;
  // Editors save a file as UTF-8 and leave its CA[] as it was.
  if (is_utf8_beyond_ascii(head)) return "UTF-8";
  // A declaration that could be found in single bytes is not of a wide encoding.
  const std::string declared = usual_name_of(declared_in(head));
  return unit_bytes_of(declared) == 1 && converter_for(declared) ? declared : "UTF-8";
}

void check_encoding(std::string_view encoding) { [[maybe_unused]] const Decoder decoder(encoding); }

Decoder::Decoder(std::string_view encoding)
    : encoding_(usual_name_of(encoding)),
      unit_bytes_(unit_bytes_of(encoding_)),
      converter_(converter_for(encoding_)) {
  if (converter_) return;
  throw Error(ErrorCode::bad_argument, "there is no encoding " + in_quotes(encoding) +
                                           "; use a name such as UTF-8, Windows-1251 or KOI8-R");
}

std::size_t Decoder::decode(std::string_view& bytes, bool is_last, std::string& text) {
  std::size_t first_bad = std::string::npos;
  if (encoding_ == "UTF-8" && is_ascii(bytes)) text += std::exchange(bytes, {});
  while (!bytes.empty()) {
    converter_->convert(bytes, text);
    if (bytes.empty() || (!is_last && bytes.size() < kLongestCharacter)) break;
    first_bad = std::min(first_bad, text.size());
    // Half of a wide character must not pass for a bracket.
    for (const char byte : bytes.substr(0, unit_bytes_))
      text +=
          unit_bytes_ > 1 ? fmt::format("\\x{:02x}", static_cast<unsigned char>(byte)) : std::string{byte};
    bytes.remove_prefix(std::min(unit_bytes_, bytes.size()));
  }
  if (is_last) converter_->convert(bytes, text);
  return first_bad;
}

}  // namespace cornerstone::records
