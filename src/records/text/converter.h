// The system's conversion of one encoding to UTF-8.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace cornerstone::records {

class Converter {
 public:
  // Null if the system has no such encoding.
  static std::unique_ptr<Converter> open(const std::string& encoding);

  virtual ~Converter() = default;

  // Takes characters off the front of `bytes`, up to the first that is broken or cut short. Given no bytes,
  // it adds any letter that was held back in case an accent followed.
  virtual void convert(std::string_view& bytes, std::string& text) = 0;
};

}  // namespace cornerstone::records
