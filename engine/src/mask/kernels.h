#pragma once

// Loops over whole masks, in the widest vector instructions that this CPU has.

#include <span>

#include "ferrule/vocabulary.h"

namespace ferrule::mask {

/// `out = a & b`. All three have one length.
void assign_common(std::span<MaskWord> out, std::span<const MaskWord> a,
                   std::span<const MaskWord> b);

/// `out |= a & b`.
void add_common(std::span<MaskWord> out, std::span<const MaskWord> a, std::span<const MaskWord> b);

/// `out |= bits`.
inline void add_bits(std::span<MaskWord> out, std::span<const MaskWord> bits) {
  add_common(out, bits, bits);
}

}  // namespace ferrule::mask
