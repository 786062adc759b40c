// A book as a file. README.md describes the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "book/book.h"
#include "book/foreign_format.h"

namespace cornerstone::book {

using TakeNodes = std::function<void(std::span<const Node>)>;

inline std::string_view bytes_of_nodes(std::span<const Node> nodes) {
  return {reinterpret_cast<const char*>(nodes.data()), nodes.size_bytes()};
}

// `give_nodes` is called twice, since the header holds their checksum. Returns their number.
std::size_t write_book(const Rules& standard, const std::function<void(const TakeNodes&)>& give_nodes,
                       const TakeBytes& write);
std::string file_content(const Book& book);

// These throw a bad-file Error that says what is wrong.
Book parse_book(std::string_view content);
Book load_book(const std::filesystem::path& path);

// Whether it is a regular file that begins as a book does.
bool is_book_file(const std::filesystem::path& path);

}  // namespace cornerstone::book
