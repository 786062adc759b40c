#include "records/text/text_input.h"

#include <fmt/format.h>

namespace cornerstone::records {
namespace {

constexpr char kDosEndMark = '\x1a';

}  // namespace

bool TextInput::fill() {
  if (bytes_ == nullptr || bytes_->ahead(1).empty()) return false;
  buffer_.erase(0, std::exchange(start_, 0));
  const std::string_view block = bytes_->ahead(ByteInput::kBlock + 1);
  const bool is_last = block.size() <= ByteInput::kBlock;
  std::string_view left = block;
  std::string text;
  const std::size_t first_bad = decoder_->decode(left, is_last, text);
  bytes_->skip(block.size() - left.size());
  if (is_last && text.ends_with(kDosEndMark)) text.pop_back();
  const std::string_view sound = std::string_view(text).substr(0, first_bad);
  append_lines(sound);
  if (first_bad != std::string::npos && !std::exchange(has_bad_bytes_, true) && warn_) {
    warn_(fmt::format(
        "line {} has bytes that are not {}, which were kept as \\xNN; name the encoding with --encoding",
        line_ + static_cast<std::size_t>(std::ranges::count(buffer_, '\n')), decoder_->encoding()));
  }
  append_lines(std::string_view(text).substr(sound.size()));
  return true;
}

// Every line ending becomes a line feed. Files that were joined end to end lose their byte-order marks.
void TextInput::append_lines(std::string_view text) {
  if (last_ != '\r' && text.find('\r') == std::string_view::npos && is_ascii(text)) {
    buffer_ += text;
    if (!text.empty()) last_ = text.back();
    return;
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((last_ == '\n' || last_ == '\r') && text.substr(i).starts_with(kByteOrderMark)) {
      i += kByteOrderMark.size() - 1;
      continue;
    }
    if (text[i] != '\n' || last_ != '\r') buffer_ += text[i] == '\r' ? '\n' : text[i];
    last_ = text[i];
  }
}

}  // namespace cornerstone::records
