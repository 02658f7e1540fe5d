// Runs pagmo's simple GA as near to the textbook GA as it goes.
//
// Usage: driver knighttour|onemax SEED GENERATIONS
// Prints {"evaluations": N, "fitness": BEST}.

#include <array>
#include <cstdint>
#include <iostream>
#include <random>
#include <string>

#include <pagmo/algorithms/sga.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>

using pagmo::vector_double;

constexpr unsigned genes = 63, population_size = 50, tournament_size = 3;

// What the problems share: whole genes from least to most.
template <int least, int most> struct integer_genes {
    std::pair<vector_double, vector_double> get_bounds() const
    {
        return {vector_double(genes, least), vector_double(genes, most)};
    }
    vector_double::size_type get_nix() const { return genes; }
};

// pagmo minimises, so both problems negate their score.
struct onemax : integer_genes<0, 1> {
    vector_double fitness(const vector_double &genome) const
    {
        int ones = 0;
        for (double gene : genome) {
            ones += static_cast<int>(gene);
        }
        return {-static_cast<double>(ones)};
    }
};

// The square that each direction leads to, or 64 off the board.
constexpr auto targets = [] {
    constexpr int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
    std::array<std::array<std::uint8_t, 8>, 64> table{};
    for (int square = 0; square < 64; square++) {
        for (int d = 0; d < 8; d++) {
            const int x = square % 8 + dx[d], y = square / 8 + dy[d];
            table[square][d] = x >= 0 && x < 8 && y >= 0 && y < 8 ? 8 * y + x : 64;
        }
    }
    return table;
}();

// The repairing walk from a1. The genome is const, so no repair is written back.
struct knighttour : integer_genes<1, 8> {
    vector_double fitness(const vector_double &genome) const
    {
        const unsigned turn = coin() & 256 ? 1 : 7;
        std::array<bool, 65> taken{};
        taken[0] = taken[64] = true;
        unsigned square = 0, squares = 1;
        for (double gene : genome) {
            unsigned d = static_cast<int>(gene) - 1;
            for (int tries = 1; taken[targets[square][d]]; d = (d + turn) % 8) {
                if (++tries > 8) {
                    return {-static_cast<double>(squares)};
                }
            }
            square = targets[square][d];
            taken[square] = true;
            squares++;
        }
        return {-static_cast<double>(squares)};
    }
    mutable std::minstd_rand coin;
};

int main(int argc, char **argv)
{
    const std::string name = argc == 4 ? argv[1] : "";
    if (name != "knighttour" && name != "onemax") {
        std::cerr << "usage: driver knighttour|onemax SEED GENERATIONS\n";
        return 2;
    }
    const unsigned seed = std::stoul(argv[2]), generations = std::stoul(argv[3]);
    const auto problem = name == "onemax" ? pagmo::problem{onemax{}} : pagmo::problem{knighttour{}};

    const double crossover_rate = 1, mutation_rate = 1.0 / genes, unused = 1;
    const pagmo::sga sga{generations - 1, crossover_rate, unused,   mutation_rate, unused,
                         tournament_size, "single",       "uniform", "tournament",  seed};
    const auto last = sga.evolve(pagmo::population{problem, population_size, seed});
    std::cout << "{\"evaluations\": " << last.get_problem().get_fevals() << ", \"fitness\": " << -last.champion_f()[0]
              << "}\n";
}
