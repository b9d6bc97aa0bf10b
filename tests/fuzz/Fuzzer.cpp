#include "tests/fuzz/ParserProperties.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

playbench::test::ParserProperty chosenProperty() {
    const auto& properties = playbench::test::parserProperties();
    const char* name = std::getenv("PLAYBENCH_PARSER");
    const auto chosen = properties.find(name != nullptr ? name : "");
    if (chosen == properties.end()) {
        std::cerr << "PLAYBENCH_PARSER must name a folder of tests/fuzz/inputs.\n";
        std::_Exit(2);
    }
    return chosen->second;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto property = chosenProperty();
    property({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
