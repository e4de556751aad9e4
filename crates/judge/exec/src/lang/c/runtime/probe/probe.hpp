// Writes a C++ value of any type. Types are told by what can be done with them, so no header is
// needed. GRIDSIM_FIELDS lists the name of every field in the solution, and each is tried on each
// class. It is built with -fno-access-control.

#include "probe.h"

namespace gridsim {

// Of the overloads that fit a type, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void write(const T &value);

template <class T> void write_at(gridsim_address at) { write(*static_cast<const T *>(at)); }

template <class T> gridsim_writer *writer_of(const T &) { return write_at<T>; }

template <class Range> void write_items(const Range &range, const char *spelling) {
    if (!gridsim_open_list(spelling)) return;
    for (const auto &item : range) {
        if (!gridsim_wants_an_item()) break;
        write(item);
    }
    gridsim_close();
}

template <class T> void write_field(const char *name, const T &value) {
    gridsim_word(name);
    write(value);
}

#define GRIDSIM_DEFINE(name)                                                                      \
    template <class T>                                                                            \
    auto field_##name(const T &it, Rank<1>)->decltype(gridsim::write(it.name)) {                  \
        write_field(#name, it.name);                                                              \
    }                                                                                             \
    template <class T> void field_##name(const T &, Rank<0>) {}
#define GRIDSIM_WRITE(name) field_##name(it, Rank<1>());
GRIDSIM_FIELDS(GRIDSIM_DEFINE)

template <class T> void write_as(const T &it, Rank<0>) {
    if (!gridsim_open_record()) return;
    GRIDSIM_FIELDS(GRIDSIM_WRITE)
    gridsim_close();
}

// So that `get<0>` is read as a template, and then found beside the tuple.
template <int> void get();

template <class T> void write_parts(const T &, Rank<0>) {}

template <class T, int N> void write_parts(const T &it, Rank<N>) {
    write_parts(it, Rank<N - 1>());
    write(get<N - 1>(it));
}

template <template <class...> class Tuple, class... Parts>
auto write_as(const Tuple<Parts...> &it, Rank<1>) -> decltype(void(get<0>(it))) {
    if (!gridsim_open_list("-")) return;
    write_parts(it, Rank<sizeof...(Parts)>());
    gridsim_close();
}

template <class T>
auto write_as(const T &it, Rank<2>) -> decltype(void(sizeof(typename T::first_type))) {
    if (!gridsim_open_record()) return;
    write_field("first", it.first);
    write_field("second", it.second);
    gridsim_close();
}

// A stack or a queue.
template <class T>
auto write_as(const T &it, Rank<3>) -> decltype(void(sizeof(typename T::container_type))) {
    write_items(it.c, "-");
}

template <class T> auto write_as(const T &it, Rank<4>) -> decltype(void(it.begin() != it.end())) {
    write_items(it, "-");
}

template <class T> auto write_as(const T &it, Rank<5>) -> decltype(void(it.begin() + 1)) {
    write_items(it, "[#]");
}

template <class T>
auto write_as(const T &it, Rank<6>) -> decltype(void(sizeof(typename T::mapped_type))) {
    if (!gridsim_open_map()) return;
    for (const auto &entry : it) {
        if (!gridsim_wants_an_item()) break;
        write(entry.first);
        write(entry.second);
    }
    gridsim_close();
}

template <class T> auto write_as(const T &it, Rank<7>) -> decltype(void(it.has_value())) {
    it.has_value() ? write(*it) : gridsim_word("nullopt");
}

template <class T>
auto write_as(const T &it, Rank<8>) -> decltype(void(sizeof(typename T::element_type))) {
    write(it.get());
}

template <class T>
auto write_as(const T &it, Rank<9>) -> decltype(void(static_cast<long long>(it))) {
    gridsim_number(static_cast<long long>(it));
}

template <class T> auto write_as(T *const &it, Rank<10>) -> decltype(void(sizeof(T[1]))) {
    gridsim_pointer(it, sizeof(T), write_at<T>);
}

template <class T, gridsim_size N> void write_as(const T (&it)[N], Rank<11>) {
    write_items(it, "[#]");
}

template <class T> void write(const T &value) { write_as(value, Rank<11>()); }

template <> inline void write(const bool &value) { gridsim_bool(&value); }

template <class T> struct Lasting { enum { size = 0 }; };
template <class T> struct Lasting<T &> { enum { size = sizeof(T) }; };

// Each gives back what it is given: an lvalue as that, and else by value.
template <class T> T place(int expression, T &&it) {
    if (gridsim_logs_steps) gridsim_value(expression, __builtin_addressof(it), Lasting<T>::size, 0);
    return static_cast<T &&>(it);
}

template <class T> T value(int expression, T &&it) {
    if (gridsim_logs_steps) {
        gridsim_value(expression, __builtin_addressof(it), Lasting<T>::size, writer_of(it));
    }
    return static_cast<T &&>(it);
}

}  // namespace gridsim

#define GRIDSIM_WRITER(value) ::gridsim::writer_of(value)
#define GRIDSIM_PLACE ::gridsim::place
#define GRIDSIM_VALUE ::gridsim::value
