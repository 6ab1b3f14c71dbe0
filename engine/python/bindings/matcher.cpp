#include "ferrule/matcher.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <utility>
#include <vector>

#include "buffers.h"
#include "ferrule/batch.h"
#include "ferrule/logits.h"

namespace ferrule::python {
namespace {

using namespace nb::literals;

void fill_mask(Matcher& matcher, nb::handle mask) {
  matcher.fill_mask(Row(mask, Row::Use::write_mask).as<MaskWord>());
}

bool accept(Matcher& matcher, std::int64_t token) {
  return std::in_range<TokenId>(token) && matcher.accept(static_cast<TokenId>(token));
}

void rollback(Matcher& matcher, std::int64_t count) {
  if (count < 0) throw nb::value_error("cannot roll back a negative count of tokens");
  matcher.rollback(static_cast<std::size_t>(count));
}

nb::bytes forced_bytes(Matcher& matcher) {
  const ForcedText forced = matcher.forced_text();
  return nb::bytes(forced.bytes.data(), forced.settled);
}

void fill_batch(const nb::sequence& sequence,
                const nb::ndarray<std::int32_t, nb::ndim<2>, nb::c_contig, nb::device::cpu>& masks,
                std::size_t threads) {
  // The tuple keeps the matchers alive while other threads can change the caller's list.
  const nb::tuple held(sequence);
  std::vector<Matcher*> matchers;
  for (const nb::handle item : held) {
    if (!nb::try_cast(item, matchers.emplace_back()))
      throw nb::type_error("matchers must hold only Matcher and None");
  }
  const WorkWithoutGil work;
  fill_masks(matchers, {reinterpret_cast<MaskWord*>(masks.data()), masks.size()},
             {.row_words = masks.shape(1), .threads = threads});
}

void mask_logits(nb::handle logits, nb::handle mask) {
  apply_mask(Row(logits, Row::Use::write_logits).as<float>(),
             Row(mask, Row::Use::read_mask).as<const MaskWord>());
}

}  // namespace

void bind_matcher(nb::module_& module) {
  nb::class_<Matcher>(module, "Matcher",
                      "The state of one output. Get one from Constraint.matcher.")
      .def("fill_mask", fill_mask, "mask"_a,
           "Writes the allowed tokens into an int32 buffer: token t is bit t & 31 of word t >> 5.")
      .def("accept", accept, "token"_a,
           "Takes a token. Returns False, and changes nothing, if it is not allowed.")
      .def("rollback", rollback, "n"_a, "Undoes the last n accepted tokens.")
      .def("fork", &Matcher::fork, "An independent copy, in constant time.")
      .def("__copy__", &Matcher::fork)
      .def("__deepcopy__",
           [](const Matcher& matcher, nb::handle /*memo*/) { return matcher.fork(); })
      .def("forced_bytes", forced_bytes,
           "Bytes that must come next, less any tail where a token could run past them.")
      .def_prop_ro("was_cut_short", &Matcher::was_cut_short,
                   "Whether the budget narrowed the mask before any of the accepted tokens.")
      .def_prop_ro("is_complete", &Matcher::is_complete,
                   "Whether the text so far is a valid value.")
      .def_prop_ro("is_stopped", &Matcher::is_stopped, "Whether a stop token was accepted.")
      .def_prop_ro("is_reasoning", &Matcher::is_reasoning,
                   "Whether reasoning_end is still to come.")
      .def_prop_ro("pointer", &Matcher::pointer, "The JSON pointer of the value being written.");

  module.def(
      "fill_masks", fill_batch, "matchers"_a, "masks"_a.noconvert(), nb::kw_only(), "threads"_a = 0,
      "Fills row i of an int32 matrix from matchers[i], without the GIL. None skips its row.");
  module.def("apply_mask", mask_logits, "logits"_a, "mask"_a,
             "Sets to minus infinity each float32 logit that the mask forbids or does not reach.");
}

}  // namespace ferrule::python
