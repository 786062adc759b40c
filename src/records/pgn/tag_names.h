// The tags that stand for other parts of a record than its `tags`.
#pragma once

#include <string_view>

namespace cornerstone::records {

constexpr int kPgnFormat = 1;

// Programs look for this tag at the start of a game, so it is always written, and first.
constexpr std::string_view kEventTag = "Event";
constexpr std::string_view kNoEvent = "?";

constexpr std::string_view kFormatTag = "CornerstoneFormat";
constexpr std::string_view kVariantTag = "Variant";
constexpr std::string_view kRulesTag = "Rules";
constexpr std::string_view kSetUpTag = "SetUp";
constexpr std::string_view kPositionTag = "FEN";
constexpr std::string_view kResultTag = "Result";
constexpr std::string_view kMarginTag = "ResultMargin";

}  // namespace cornerstone::records
