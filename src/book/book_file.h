// A book as a file. README.md describes the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "book/book.h"

namespace cornerstone::book {

std::string file_content(const Book& book);

// These throw a bad-file Error that says what is wrong.
Book parse_book(std::string_view content);
Book load_book(const std::filesystem::path& path);

// Whether it is a regular file that begins as a book does.
bool is_book_file(const std::filesystem::path& path);

}  // namespace cornerstone::book
