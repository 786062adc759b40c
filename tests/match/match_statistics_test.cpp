// The statistics, against published figures, figures worked out by hand, and simulated matches.
#include <cmath>

#include "base/random.h"
#include "match/ratings.h"
#include "match/sprt.h"
#include "support/catch.h"

namespace cornerstone::match {
namespace {

using test::error_from;

Sprt normalised(double elo0, double elo1) { return {.elo0 = elo0, .elo1 = elo1, .is_normalised = true}; }

// Of two independent games with no draws.
std::size_t random_pair(double score, Random& random) {
  std::size_t half_points = 0;
  for (int game = 0; game < 2; ++game) half_points += random.fraction() < score ? 2 : 0;
  return half_points;
}

double score_at(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

PairingResult result_of(Pairing engines, const PairCounts& pairs) {
  const Moments moments = moments_of(pairs);
  return {engines, 2 * moments.count, 2 * moments.count * moments.mean, pairs};
}

// The known figures in these two tests are the ones that fastchess gives for the same pairs.
TEST_CASE("Elo, normalised Elo, their intervals and the likelihood of superiority agree with known figures") {
  struct Known {
    PairCounts pairs;
    double elo, reach, superiority, normalised_elo, normalised_reach;
  };
  for (const Known& known : {Known{{34, 54, 63, 64, 75}, 55.58, 27.65, 1.0, 57.94, 28.28},
                             Known{{332, 433, 498, 333, 334}, -8.64, 10.33, 0.0505, -9.17, 10.96},
                             Known{{7895, 8757, 5685, 568, 9999}, -21.04, 2.95, 0.0, -19.01, 2.65}}) {
    const EloEstimate estimate = estimate_elo(known.pairs).value();
    CHECK(estimate.elo == Approx(known.elo).margin(0.01));
    CHECK((estimate.high - estimate.low) / 2 == Approx(known.reach).margin(0.01));
    CHECK(estimate.superiority == Approx(known.superiority).margin(0.0001));
    const Rating rating = estimate_normalised_elo(known.pairs).value();
    CHECK(rating.elo == Approx(known.normalised_elo).margin(0.01));
    CHECK(rating.margin == Approx(known.normalised_reach).margin(0.01));
  }
}

TEST_CASE("the log-likelihood ratio agrees with known figures") {
  CHECK(Sprt{0.5, 2.5}.log_likelihood_ratio({223, 9863, 21279, 10037, 246}) == Approx(-3.07).margin(0.01));
  CHECK(Sprt{0, 2}.log_likelihood_ratio({871, 26175, 55983, 26678, 821}) == Approx(-4.98).margin(0.01));
  CHECK(normalised(0, 2).log_likelihood_ratio({365, 16618, 36229, 16974, 390}) == Approx(2.25).margin(0.01));
  CHECK(normalised(-1.75, 0.25).log_likelihood_ratio({127, 4883, 10712, 5150, 104}) ==
        Approx(3.01).margin(0.01));
  CHECK(normalised(0, 5).log_likelihood_ratio({0, 0, 0, 0, 5550}) == Approx(111.82).epsilon(0.001));
}

TEST_CASE("results with no spread give no undefined figure") {
  CHECK(!estimate_elo({}));
  CHECK(!estimate_normalised_elo({0, 0, 0, 5, 0}));
  CHECK(estimate_elo({5, 0, 0, 0, 0}).value().superiority == 0);
  CHECK(estimate_elo({0, 0, 5, 0, 0}).value().elo == 0);
  CHECK(estimate_elo({0, 0, 5, 0, 0}).value().superiority == 0.5);
  // With nothing but wins, each pair multiplies the odds by the ratio of the two expected scores, 10/11 and
  // 1/2.
  CHECK(Sprt{0, 400}.log_likelihood_ratio({0, 0, 0, 0, 100}) ==
        Approx(100 * std::log(20.0 / 11)).margin(0.05));
  CHECK(Sprt{0, 10}.verdict({0, 0, 0, 0, 3}) == Sprt::Verdict::undecided);
  CHECK(Sprt{0, 10}.verdict({0, 0, 500, 0, 0}) == Sprt::Verdict::h0);
}

TEST_CASE("a normalised test leans the right way when every pair is alike") {
  const double elo1 = GENERATE(2.0, 100.0);
  for (const std::int64_t count : {1, 1000, 1'000'000}) {
    for (std::size_t result = 0; result < 5; ++result) {
      PairCounts pairs{};
      pairs[result] = count;
      const double ratio = normalised(0, elo1).log_likelihood_ratio(pairs);
      INFO(count << " pairs worth " << result << " half points, against " << elo1 << ": " << ratio);
      CHECK(std::isfinite(ratio));
      CHECK((ratio > 0) == (result > 2));
    }
  }
}

TEST_CASE("a sweep has a bound, and a near sweep a finite interval") {
  // The rule of three: no failure in 300 trials puts their rate below 1%.
  CHECK(score_at(estimate_elo({0, 0, 0, 0, 300}).value().low) == Approx(0.99).margin(0.0001));
  CHECK(score_at(estimate_elo({300, 0, 0, 0, 0}).value().high) == Approx(0.01).margin(0.0001));
  // Wilson's interval for 9 out of 10.
  const EloEstimate near_sweep = estimate_elo({1, 0, 0, 0, 9}).value();
  CHECK(score_at(near_sweep.low) == Approx(0.5958).margin(0.0001));
  CHECK(score_at(near_sweep.high) == Approx(0.9821).margin(0.0001));
}

TEST_CASE("a test takes its error rates and its model, and survives being stored") {
  const Sprt sprt = parse_sprt(
      GENERATE("elo0=-1 elo1=2.5 alpha=0.05 beta=0.1 model=normalized", "-1,2.5,0.05,0.1,normalised"));
  CHECK(sprt.lower_bound() == Approx(-2.251).margin(0.001));
  CHECK(sprt.upper_bound() == Approx(2.890).margin(0.001));
  CHECK(parse_sprt(sprt.text()).text() == "-1,2.5,alpha=0.05,beta=0.1,model=normalized");
  CHECK(parse_sprt("0, 5").text() == "0,5");
  CHECK_CONTAINS(error_from([] { parse_sprt("0,5,beta=0"); }), "beta is an error rate");
  CHECK_CONTAINS(error_from([] { parse_sprt("0,500,model=normalized"); }), "from -100 to 100");
  CHECK_CONTAINS(error_from([] { parse_sprt("elo1=5,0"); }), "not KEY=VALUE");
}

TEST_CASE("simulated tests are wrong about as often as their error rates allow") {
  constexpr int kRuns = 400;
  const Sprt sprt{.elo0 = 0, .elo1 = 60, .alpha = 0.05, .beta = 0.2, .is_normalised = GENERATE(false, true)};
  Random random(1);
  const auto share_accepting_h1 = [&](double score) {
    int accepted = 0;
    for (int run = 0; run < kRuns; ++run) {
      PairCounts pairs{};
      while (sprt.verdict(pairs) == Sprt::Verdict::undecided) ++pairs[random_pair(score, random)];
      accepted += sprt.verdict(pairs) == Sprt::Verdict::h1 ? 1 : 0;
    }
    return static_cast<double>(accepted) / kRuns;
  };
  // With no draws and a small lead, the two kinds of Elo are nearly the same.
  CHECK(share_accepting_h1(score_at(0)) == Approx(0.05).margin(0.035));
  CHECK(1 - share_accepting_h1(score_at(60)) == Approx(0.2).margin(0.065));
}

TEST_CASE("two engines are rated as their match is") {
  const std::vector<Rating> ratings =
      fit_ratings(2, std::array{result_of({0, 1}, {332, 433, 498, 333, 334})}).value().ratings;
  CHECK(ratings[0].elo - ratings[1].elo == Approx(-8.64).margin(0.01));
  CHECK(ratings[0].margin + ratings[1].margin == Approx(10.33).margin(0.01));
}

TEST_CASE("odds that agree give the ratings that they imply") {
  // 2 to 1 is 120.41 Elo, and two such steps are 4 to 1.
  const std::array results = {PairingResult{{0, 1}, 30, 20}, PairingResult{{1, 2}, 60, 40},
                              PairingResult{{0, 2}, 10, 8}};
  const std::size_t pairings = GENERATE(2, 3);
  const RatingList list = fit_ratings(3, std::span(results).first(pairings)).value();
  CHECK(!list.has_virtual_draws);
  CHECK(list.ratings[0].elo == Approx(120.41).margin(0.01));
  CHECK(list.ratings[1].elo == Approx(0).margin(0.01));
  CHECK(list.ratings[2].elo == Approx(-120.41).margin(0.01));
}

TEST_CASE("sweeps give finite ratings, and engines that no games link give none") {
  const RatingList list = fit_ratings(2, std::array{result_of({0, 1}, {0, 0, 0, 0, 5})}).value();
  CHECK(list.has_virtual_draws);
  CHECK(score_at(list.ratings[0].elo - list.ratings[1].elo) == Approx(10.5 / 11));
  CHECK(list.ratings[0].margin > 100);
  const PairCounts swept = {0, 0, 0, 0, 1'000'000};
  CHECK(!fit_ratings(3,
                     std::array{result_of({0, 1}, swept), result_of({1, 2}, swept), result_of({2, 0}, swept)})
             .value()
             .has_virtual_draws);
  CHECK(
      fit_ratings(3, std::array{result_of({0, 1}, swept), result_of({1, 2}, swept)}).value().ratings[0].elo ==
      Approx(400 * std::log10(4'000'001)));
  CHECK(!fit_ratings(3, std::array{result_of({0, 1}, swept), result_of({1, 2}, {})}));
}

TEST_CASE("the intervals of a rating list hold the true ratings 95 times in 100") {
  constexpr int kRuns = 500;
  constexpr std::array<double, 4> kTrueRatings = {150, 30, -40, -140};
  const Schedule schedule(4, GENERATE(1, 4), 0, {});
  Random random(1);
  int inside = 0;
  for (int run = 0; run < kRuns; ++run) {
    std::vector<PairingResult> results;
    for (const Pairing& engines : schedule.pairings()) {
      const double score = score_at(kTrueRatings[engines[0]] - kTrueRatings[engines[1]]);
      PairCounts pairs{};
      for (int pair = 0; pair < 100; ++pair) ++pairs[random_pair(score, random)];
      results.push_back(result_of(engines, pairs));
    }
    const std::vector<Rating> ratings = fit_ratings(4, results).value().ratings;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
      if (std::abs(ratings[i].elo - kTrueRatings[i]) <= ratings[i].margin) ++inside;
    }
  }
  CHECK(inside / (4.0 * kRuns) == Approx(0.95).margin(0.02));
}

}  // namespace
}  // namespace cornerstone::match
