#pragma once

#include <cstddef>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace playbench {

/// Thrown by pop and peek when there is no top element.
class EmptyStackError : public std::out_of_range {
public:
    explicit EmptyStackError(const std::string& operation)
        : std::out_of_range("Cannot " + operation + ": the stack is empty.") {}

    /// Throws an EmptyStackError. It is out of line, so that pop and peek stay small enough to be
    /// inlined.
    [[noreturn]] static void raise(const char* operation);
};

/// A last-in, first-out stack of any one element type, move-only types included.
template <typename E>
class PureStack {
    using Elements = std::vector<E>; // bottom first

public:
    /// A read-only cursor that copies nothing. Popping moves the cursor, not the stack.
    /// It is valid until the stack changes.
    class View {
    public:
        using Iterator = typename Elements::const_iterator;

        /// Shows any part of a vector as a stack, with its last element on top.
        View(Iterator bottom, Iterator top) : m_bottom(bottom), m_top(top) {}

        bool isEmpty() const { return m_top == m_bottom; }
        std::size_t size() const { return static_cast<std::size_t>(m_top - m_bottom); }

        typename Elements::const_reference peek() const {
            require(!isEmpty(), "peek");
            return *(m_top - 1);
        }

        typename Elements::const_reference pop() {
            require(!isEmpty(), "pop");
            return *--m_top;
        }

        /// Returns the cursor as it would be after `count` pops, in constant time.
        View below(std::size_t count) const {
            require(count <= size(), "pop");
            return View(m_bottom, m_top - static_cast<std::ptrdiff_t>(count));
        }

    private:
        Iterator m_bottom;
        Iterator m_top;
    };

    void push(E element) { m_elements.push_back(std::move(element)); }

    /// Removes and returns the top. Throws EmptyStackError, and changes nothing, when empty.
    E pop() {
        require(!isEmpty(), "pop");
        E top = std::move(m_elements.back());
        m_elements.pop_back();
        return top;
    }

    /// Replaces the top element, without allocating. Throws EmptyStackError when empty.
    void replaceTop(E element) {
        require(!isEmpty(), "replace the top");
        m_elements.back() = std::move(element);
    }

    /// Returns the top element without removing it. Throws EmptyStackError when empty.
    typename Elements::const_reference peek() const { return view().peek(); }

    bool isEmpty() const { return m_elements.empty(); }
    std::size_t size() const { return m_elements.size(); }

    /// Empties the stack but keeps its memory, for a stack that is filled again and again.
    void clear() { m_elements.clear(); }

    View view() const { return View(m_elements.begin(), m_elements.end()); }

    /// Returns text such as "Top --> [Animal!, yo, Hi] <-- Bottom". Elements need a toString() or
    /// an operator<<.
    std::string toString() const {
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text << "Top --> [";
        for (View rest = view(); !rest.isEmpty();) {
            if constexpr (requires { rest.pop().toString(); }) {
                text << rest.pop().toString();
            } else {
                text << rest.pop();
            }
            text << (rest.isEmpty() ? "" : ", ");
        }
        text << "] <-- Bottom";
        return text.str();
    }

    /// Two stacks are equal if they have equal elements in the same order. toString plays no part.
    friend bool operator==(const PureStack& a, const PureStack& b) {
        return a.m_elements == b.m_elements;
    }

private:
    static void require(bool hasElement, const char* operation) {
        if (!hasElement) {
            EmptyStackError::raise(operation);
        }
    }

    Elements m_elements;
};

} // namespace playbench
