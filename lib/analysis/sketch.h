/* A chain in floats, without its zeros, for the kernel that shortlists batting orders. */
#ifndef BSI_ANALYSIS_SKETCH_H
#define BSI_ANALYSIS_SKETCH_H

#include "analysis/chain.h"
#include "analysis/kernels.h"

/* The batter of the chain in each slot. Slots past the team's size hold 0. */
struct bsi_order {
    uint8_t batters[BS_TEAM_MAX];
};

enum { BSI_LINKS_MAX = BSI_STATES * BSI_CHAIN_STATES };

/* A link is a pair of states between which some batter can move. They are in order of target. */
struct bsi_sketch {
    int size;
    int innings;
    int cap;
    bool rotations; /* An order stands for all its rotations, which share their innings. */
    int first_link[BSI_CHAIN_STATES + 1];
    int source[BSI_LINKS_MAX];
    float chance[BSI_LINKS_MAX][BS_TEAM_MAX];
};

/* The kernel keeps a vector for each slot and link, and for each pair of slots. */
static inline size_t bsi_sketch_scratch_size(const struct bsi_sketch *sketch)
{
    int links = sketch->first_link[BSI_CHAIN_STATES];
    return (size_t)(sketch->size * (links + sketch->size)) * BSI_VECTOR_SIZE;
}

#endif
