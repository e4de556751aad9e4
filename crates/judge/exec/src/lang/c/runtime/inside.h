/* Put before a solution that opens files. It includes nothing, so that no name can clash. */

#ifdef __cplusplus
extern "C" const char *gridsim_inside(const char *path, const char *mode);

template <class Path>
auto gridsim_inside(const Path &path, const char *mode) -> decltype(path.c_str(), "" + 0) {
    return gridsim_inside(path.c_str(), mode);
}
#else
const char *gridsim_inside(const char *path, const char *mode);
#endif
