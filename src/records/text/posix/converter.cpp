#include "records/text/converter.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace cornerstone::records {
namespace {

class IconvConverter final : public Converter {
 public:
  explicit IconvConverter(iconv_t descriptor) : descriptor_(descriptor) {
    // iconv does not tell a unit's size, but four zero bytes make one character for each unit.
    std::string zeros;
    append(std::string(4, '\0'), true, zeros);
    unit_bytes_ = zeros.empty() || zeros.size() > 2 ? 1 : 4 / zeros.size();
  }
  ~IconvConverter() override { iconv_close(descriptor_); }
  IconvConverter(const IconvConverter&) = delete;
  IconvConverter& operator=(const IconvConverter&) = delete;

  std::size_t unit_bytes() const override { return unit_bytes_; }

  std::size_t append(std::string_view bytes, bool is_last, std::string& text) override {
    char* next = const_cast<char*>(bytes.data());  // iconv only reads it
    std::size_t left = bytes.size();
    while (left > 0) {
      const int problem = convert(&next, &left, text);
      if (problem == EINVAL) break;
      if (problem != EILSEQ) continue;
      text += kReplacementCharacter;
      const std::size_t bad = std::min(unit_bytes_, left);
      next += bad;
      left -= bad;
    }
    // Some encodings hold a letter back in case an accent follows.
    if (is_last) convert(nullptr, nullptr, text);
    return bytes.size() - left;
  }

 private:
  // Returns iconv's errno, or 0.
  int convert(char** next, std::size_t* left, std::string& text) {
    char* end = buffer_.data();
    std::size_t room = buffer_.size();
    const bool has_failed = iconv(descriptor_, next, left, &end, &room) == static_cast<std::size_t>(-1);
    const int problem = has_failed ? errno : 0;
    text.append(buffer_.data(), end);
    return problem;
  }

  iconv_t descriptor_;
  std::size_t unit_bytes_ = 1;
  std::array<char, 1 << 16> buffer_{};
};

}  // namespace

std::unique_ptr<Converter> Converter::open(const std::string& encoding) {
  iconv_t descriptor = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(descriptor) == -1) return nullptr;
  return std::make_unique<IconvConverter>(descriptor);
}

}  // namespace cornerstone::records
