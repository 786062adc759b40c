// An adaptive binary range coder. The encoder and the decoder have the same calls, so one function can
// describe a format for both: each call takes the value to write, and returns the value written or read.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

namespace cornerstone {

// The interval that the bits so far leave.
class CodeRange {
 public:
  // The chance of a one, in 65,536ths, which follows the bits that it has seen.
  struct Chance {
    std::uint16_t of_one = 1 << 15;
  };

 protected:
  std::uint32_t split(Chance chance) const {
    return low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * chance.of_one >> 16);
  }

  void narrow(Chance& chance, bool bit) {
    constexpr int kInertia = 64;
    const std::uint32_t middle = split(chance);
    (bit ? high_ : low_) = bit ? middle : middle + 1;
    chance.of_one += ((bit ? UINT16_MAX : 0) - chance.of_one) / kInertia;
  }

  bool has_settled_byte() const { return (low_ ^ high_) >> 24 == 0; }

  char take_byte() {
    const auto byte = static_cast<char>(low_ >> 24);
    low_ <<= 8;
    high_ = high_ << 8 | 0xff;
    return byte;
  }

 private:
  std::uint32_t low_ = 0;
  std::uint32_t high_ = UINT32_MAX;
};

class RangeEncoder : public CodeRange {
 public:
  bool code(Chance& chance, bool bit) {
    narrow(chance, bit);
    while (has_settled_byte()) bytes_ += take_byte();
    return bit;
  }

  std::string finish() {
    for (int i = 0; i < 4; ++i) bytes_ += take_byte();
    return std::move(bytes_);
  }

 private:
  std::string bytes_;
};

class RangeDecoder : public CodeRange {
 public:
  explicit RangeDecoder(std::string_view bytes) : bytes_(bytes) {
    for (int i = 0; i < 4; ++i) read_byte();
  }

  bool code(Chance& chance, bool /*bit*/) {
    const bool bit = point_ <= split(chance);
    narrow(chance, bit);
    for (; has_settled_byte(); read_byte()) take_byte();
    return bit;
  }

  // Whether it has read all the bytes, and wanted no more.
  bool is_at_end() const { return read_ == bytes_.size(); }

 private:
  void read_byte() {
    point_ = point_ << 8 | (read_ < bytes_.size() ? static_cast<std::uint8_t>(bytes_[read_]) : 0);
    ++read_;
  }

  std::string_view bytes_;
  std::size_t read_ = 0;
  std::uint32_t point_ = 0;
};

// Learns how one kind of number is spread. Its size must fit in 17 bits.
class NumberModel {
 public:
  // The number of bits in unary, then the bits below the highest, then the sign.
  template <class Coder>
  int code(Coder& coder, int number) {
    const auto size = static_cast<unsigned>(std::abs(number));
    int width = 0;
    while (width < kMostBits && coder.code(is_wider_[width], size >> width != 0)) ++width;
    if (width == 0) return 0;
    int coded = 1;
    for (int place = width - 2; place >= 0; --place)
      coded = 2 * coded + coder.code(bits_[width - 1][place == width - 2], (size >> place & 1) != 0);
    return coder.code(is_negative_, number < 0) ? -coded : coded;
  }

 private:
  static constexpr int kMostBits = 17;

  std::array<CodeRange::Chance, kMostBits> is_wider_;
  std::array<std::array<CodeRange::Chance, 2>, kMostBits> bits_;
  CodeRange::Chance is_negative_;
};

}  // namespace cornerstone
