#include "rules/stack/PureStack.h"

namespace playbench {

void EmptyStackError::raise(const char* operation) {
    throw EmptyStackError(operation);
}

} // namespace playbench
