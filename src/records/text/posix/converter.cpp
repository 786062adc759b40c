#include "records/text/converter.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

namespace cornerstone::records {
namespace {

class IconvConverter final : public Converter {
 public:
  explicit IconvConverter(iconv_t descriptor) : descriptor_(descriptor) {}
  ~IconvConverter() override { iconv_close(descriptor_); }
  IconvConverter(const IconvConverter&) = delete;
  IconvConverter& operator=(const IconvConverter&) = delete;

  void convert(std::string_view& bytes, std::string& text) override {
    char* next = bytes.empty() ? nullptr : const_cast<char*>(bytes.data());  // iconv only reads it
    std::size_t left = bytes.size();
    for (bool is_full = true; is_full;) {
      char* end = buffer_.data();
      std::size_t room = buffer_.size();
      is_full = iconv(descriptor_, &next, &left, &end, &room) == SIZE_MAX && errno == E2BIG;
      text.append(buffer_.data(), end);
    }
    bytes.remove_prefix(bytes.size() - left);
  }

 private:
  iconv_t descriptor_;
  std::array<char, 1 << 12> buffer_{};
};

}  // namespace

std::unique_ptr<Converter> Converter::open(const std::string& encoding) {
  iconv_t descriptor = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(descriptor) == -1) return nullptr;
  return std::make_unique<IconvConverter>(descriptor);
}

}  // namespace cornerstone::records
