#define CATCH_CONFIG_RUNNER
#include <cctype>
#include <filesystem>
#include <iostream>
#include <string>
#include <string_view>

#include "support/catch.h"
#include "support/skip.h"

namespace {

// As a call for discover_cases.cmake.
void list_case(const Catch::TestCaseInfo& test) {
  if (test.isHidden()) return;
  std::string filter;
  for (const char letter : test.name) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) filter += '\\';
    filter += letter;
  }
  const std::string file = std::filesystem::path(test.lineInfo.file).stem().string();
  std::cout << "add_case([===[" << file << '.' << test.name << "]===] [===[" << filter << "]===])\n";
}

void list_cases() {
  const auto& registry = Catch::getRegistryHub().getTestCaseRegistry();
#if CATCH_VERSION_MAJOR >= 3
  for (const Catch::TestCaseInfo* test : registry.getAllInfos()) list_case(*test);
#else
  for (const Catch::TestCaseInfo& test : registry.getAllTests()) list_case(test);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "--list-for-ctest") {
    list_cases();
    return 0;
  }
  // Catch2 2 returns the number of failures, which could pass for a skip.
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return cornerstone::test::has_skipped ? cornerstone::test::kExitSkipped : 0;
}
