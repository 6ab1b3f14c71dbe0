#include "mask/kernels.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mask/kernels.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ferrule::mask::HWY_NAMESPACE {

// SVE's vectors are built-in types, so an operation that takes no tag is found only through `hn`.
namespace hn = hwy::HWY_NAMESPACE;

void assign_common(MaskWord* out, const MaskWord* a, const MaskWord* b, std::size_t count) {
  const hn::ScalableTag<MaskWord> tag;
  std::size_t i = 0;
  for (; i + Lanes(tag) <= count; i += Lanes(tag)) {
    StoreU(hn::And(LoadU(tag, a + i), LoadU(tag, b + i)), tag, out + i);
  }
  for (; i < count; ++i) out[i] = a[i] & b[i];
}

void add_common(MaskWord* out, const MaskWord* a, const MaskWord* b, std::size_t count) {
  const hn::ScalableTag<MaskWord> tag;
  std::size_t i = 0;
  for (; i + Lanes(tag) <= count; i += Lanes(tag)) {
    StoreU(hn::OrAnd(LoadU(tag, out + i), LoadU(tag, a + i), LoadU(tag, b + i)), tag, out + i);
  }
  for (; i < count; ++i) out[i] |= a[i] & b[i];
}

}  // namespace ferrule::mask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ferrule::mask {

HWY_EXPORT(assign_common);
HWY_EXPORT(add_common);

void assign_common(std::span<MaskWord> out, std::span<const MaskWord> a,
                   std::span<const MaskWord> b) {
  HWY_DYNAMIC_DISPATCH(assign_common)(out.data(), a.data(), b.data(), out.size());
}

void add_common(std::span<MaskWord> out, std::span<const MaskWord> a, std::span<const MaskWord> b) {
  HWY_DYNAMIC_DISPATCH(add_common)(out.data(), a.data(), b.data(), out.size());
}

}  // namespace ferrule::mask
#endif
