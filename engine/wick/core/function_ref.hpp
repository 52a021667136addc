#pragma once

#include <type_traits>
#include <utility>

namespace wick {

template <class Signature>
class FunctionRef;

/// A non-owning reference to a callable, for parameters. It never allocates.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function>
        requires std::is_invocable_r_v<Result, const Function&, Arguments...>
    FunctionRef(const Function& function)
        : function_(&function), call_([](const void* target, Arguments... arguments) -> Result {
              return static_cast<Result>(
                  (*static_cast<const Function*>(target))(std::forward<Arguments>(arguments)...));
          }) {}

    Result operator()(Arguments... arguments) const {
        return call_(function_, std::forward<Arguments>(arguments)...);
    }

private:
    const void* function_;
    Result (*call_)(const void*, Arguments...);
};

} // namespace wick
