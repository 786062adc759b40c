#include "games/reversi/eval/small_net.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>

#include "base/range_coder.h"

namespace cornerstone::reversi::small_net {
namespace {

// The squares that pick a term. Few squares have a wide term, and a whole shape has a narrow one.
struct Part {
  std::string_view squares;
  int width = kRowWidth;
};
using Parts = std::array<Part, kMostTerms>;

constexpr Part whole(std::string_view shape) { return {shape, kNarrowestTerm}; }

constexpr std::array<Parts, kShapeCount> kPartsOfShapes = {{
    {{{"a1b1c1d1b2"}, {"e1f1g1h1g2"}, {"b1c1d1e1f1g1"}, whole(kShapes[0])}},
    {{{"a1b1a2b2c3"}, {"c1b2c2a3b3"}, whole(kShapes[1])}},
    {{{"a2b2c2d2e2"}, {"d2e2f2g2h2"}, whole(kShapes[2])}},
    {{{"a3b3c3d3e3"}, {"d3e3f3g3h3"}, whole(kShapes[3])}},
    {{{"a4b4c4d4e4"}, {"d4e4f4g4h4"}, whole(kShapes[4])}},
    {{{"b1c1d1c2d2"}, {"b1c1a2b2c2"}, whole(kShapes[5])}},
    {{{"e1f1g1e2f2"}, {"f1g1f2g2h2"}, whole(kShapes[6])}},
    {{{"c2d2c3d3e3"}, {"e2f2d3e3f3"}, whole(kShapes[7])}},
    {{{"a1b2c3d4e5"}, whole(kShapes[8])}},
    {{{"a7b6c5d4e3"}, {"c5d4e3f2g1"}, whole(kShapes[9])}},
    {{{"a6b5c4d3e2f1"}}},
    {{{"a5b4c3d2e1"}, {"a4b3c2d1"}, {"b4c3d2b3c2"}}},
}};

constexpr std::array<Parts, kAccessShapeCount> kPartsOfAccessShapes = {{
    {{{"a1b1a2b2"}, {"a1b1c1"}, {"a1a2a3"}, whole(kAccessShapes[0])}},
    {{{"h1g1h2g2"}, {"h1g1f1"}, {"h1h2h3"}, whole(kAccessShapes[1])}},
    {{{"b1c1d1"}, {"e1f1g1"}, whole(kAccessShapes[2])}},
    {{{"b2c2d2"}, {"e2f2g2"}, whole(kAccessShapes[3])}},
}};

// A shape's first square is its highest digit, and an access shape's is its lowest.
void add_tables(std::vector<Table>& all, int first_row, int base, std::string_view shape,
                const Parts& parts) {
  const int squares = static_cast<int>(shape.size()) / 2;
  int rows = 1;
  for (int i = 0; i < squares; ++i) rows *= base;
  for (const auto& [part, width] : parts) {
    unsigned digits = 0;
    for (int i = 0; i < squares; ++i) {
      if (part.find(shape.substr(2 * i, 2)) != std::string_view::npos)
        digits |= 1U << (base == kAccessDigits ? i : squares - 1 - i);
    }
    if (digits != 0) all.push_back({first_row, rows, base, digits, width});
  }
}

template <class Coder>
void code_terms(Coder& coder, const Table& table, Terms& terms) {
  constexpr int kSizes = 6;
  std::vector<NumberModel> step_models(kSteps.size()), value_models(kSteps.size() * kSizes);
  int step = 0;
  for (std::size_t term = 0; term < terms.steps.size(); ++term) {
    step = std::clamp<int>(step_models[step].code(coder, terms.steps[term]), 0, kSteps.size() - 1);
    terms.steps[term] = static_cast<std::uint8_t>(step);
    int recent = 0;  // a running mean of the sizes, in sixteenths
    for (int i = 0; i < table.width && step != 0; ++i) {
      std::int8_t& multiple = terms.multiples[term * table.width + i];
      const int size = std::min(static_cast<int>(std::bit_width(recent / 4U)), kSizes - 1);
      multiple = static_cast<std::int8_t>(value_models[step * kSizes + size].code(coder, multiple));
      recent += (16 * std::abs(multiple) - recent) / std::min(i + 1, 8);
    }
  }
}

template <class Coder, class Numbers>
void code_numbers(Coder& coder, Numbers& numbers) {
  NumberModel model;
  for (auto& number : numbers) number = static_cast<typename Numbers::value_type>(model.code(coder, number));
}

// A head is much like the one before, so only the difference is kept.
template <class Coder>
void code_all_but_rows(Coder& coder, Net& net) {
  Head before{};
  for (Head& head : net.heads) {
    NumberModel model;
    for (int unit = 0; unit < kHidden; ++unit) {
      for (int input = 0; input < kInputs; ++input) {
        std::int8_t& weight = weight_of(head, unit, input);
        const std::int8_t guess = weight_of(before, unit, input);
        weight = static_cast<std::int8_t>(guess + model.code(coder, weight - guess));
      }
    }
    code_numbers(coder, head.biases);
    code_numbers(coder, head.output_weights);
    before = head;
  }
  for (auto& by_depth : net.sigmas.midgame) code_numbers(coder, by_depth);
  code_numbers(coder, net.sigmas.endgame);
  for (auto& halves : net.volatility.weights) {
    for (auto& half : halves) code_numbers(coder, half);
  }
  code_numbers(coder, net.volatility.biases);
}

void add_terms(Net& net, const Table& table, const Terms& terms) {
  for (int row = 0; row < table.rows; ++row) {
    const std::size_t term = table.term_for(row);
    const int step = kSteps[terms.steps[term]];
    for (int i = 0; i < table.width && step != 0; ++i) {
      std::int8_t& value = net.rows[table.first_row + row].values[i];
      const int sum = value + step * terms.multiples[term * table.width + i];
      value = static_cast<std::int8_t>(std::clamp(sum, INT8_MIN, INT8_MAX));
    }
  }
}

}  // namespace

int Table::term_for(int row) const {
  int term = 0, weight = 1;
  for (unsigned left = digits; left != 0; left /= 2, row /= base) {
    if (left % 2 == 0) continue;
    term += row % base * weight;
    weight *= base;
  }
  return term;
}

std::span<const Table> tables() {
  static const std::vector<Table> tables = [] {
    using namespace row_layout;
    std::vector<Table> all = {{0, kOwnBlocks, kOwnBlocks, 1, kRowWidth}};  // the counts have a term each
    for (int i = 0; i < kShapeCount; ++i)
      add_tables(all, kEmptyShape[i] - fillings_of(kShapes[i]) / 2, 3, kShapes[i], kPartsOfShapes[i]);
    for (int i = 0; i < kAccessShapeCount; ++i)
      add_tables(all, kAccess + i * kAccessFillings, kAccessDigits, kAccessShapes[i],
                 kPartsOfAccessShapes[i]);
    return all;
  }();
  return tables;
}

std::string pack(std::vector<Terms> terms, const Net& rest) {
  RangeEncoder encoder;
  for (std::size_t i = 0; i < terms.size(); ++i) code_terms(encoder, tables()[i], terms[i]);
  code_all_but_rows(encoder, *std::make_unique<Net>(rest));
  return encoder.finish();
}

bool unpack(Net& net, std::string_view packed) {
  RangeDecoder decoder(packed);
  for (const Table& table : tables()) {
    Terms terms(table);
    code_terms(decoder, table, terms);
    add_terms(net, table, terms);
  }
  code_all_but_rows(decoder, net);
  return decoder.is_at_end();
}

}  // namespace cornerstone::reversi::small_net
