#include "replay/junit.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone::replay {
namespace {

// XML has no way to write most control characters, not even as entities.
std::string xml_attribute(std::string_view text) { return markup_escaped(printable(text)); }
std::string xml_lines(std::string_view text) { return markup_escaped(printable(text, "\n")); }

struct Totals {
  void add(const CheckedFile& file) {
    for (const Verdict& verdict : file.verdicts) {
      ++tests;
      if (verdict.kind == Verdict::Kind::differs) ++failures;
      if (verdict.kind == Verdict::Kind::broken) ++errors;
      seconds += verdict.seconds;
    }
  }

  std::string attributes() const {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", tests, failures, errors,
                       seconds);
  }

  int tests = 0;
  int failures = 0;
  int errors = 0;
  double seconds = 0;
};

std::string detail_of(const Verdict& verdict) {
  const std::string report = xml_lines(verdict.report);
  if (!verdict.has_failed()) return fmt::format("<system-out>{}</system-out>", report);
  return fmt::format(R"(<{0} message="{1}">{2}</{0}>)",
                     verdict.kind == Verdict::Kind::differs ? "failure" : "error",
                     xml_attribute(split_once(verdict.report, '\n').first), report);
}

// Jenkins takes what comes before the last dot for a package, so only folders may end in one.
std::string class_name_of(const std::filesystem::path& file) {
  std::vector<std::string> parts;
  for (const std::filesystem::path& part : file.lexically_normal().relative_path()) {
    if (part.empty() || part == "..") continue;
    std::ranges::replace(parts.emplace_back(text_of(part)), '.', '_');
  }
  return join(parts, ".");
}

std::string case_of(const std::filesystem::path& file, const Verdict& verdict) {
  const std::string start = fmt::format(
      R"(    <testcase classname="{3}" name="{0}:{1}" file="{0}" line="{1}" time="{2:.3f}")",
      xml_attribute(text_of(file)), verdict.line, verdict.seconds, xml_attribute(class_name_of(file)));
  if (verdict.kind == Verdict::Kind::passed) return start + "/>\n";
  return fmt::format("{}>\n      {}\n    </testcase>\n", start, detail_of(verdict));
}

std::string suite_of(const CheckedFile& file) {
  const std::string name = xml_attribute(text_of(file.path));
  Totals totals;
  totals.add(file);
  std::string xml = fmt::format("  <testsuite name=\"{}\" {}>\n", name, totals.attributes());
  for (const Verdict& verdict : file.verdicts) xml += case_of(file.path, verdict);
  return xml + "  </testsuite>\n";
}

}  // namespace

std::string junit_report(std::span<const CheckedFile> files) {
  Totals totals;
  std::string suites;
  for (const CheckedFile& file : files) {
    totals.add(file);
    suites += suite_of(file);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"cornerstone replay\" "
      "{}>\n{}</testsuites>\n",
      totals.attributes(), suites);
}

}  // namespace cornerstone::replay
