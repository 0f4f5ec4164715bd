cmake_minimum_required(VERSION 4.4)
project(Pillars LANGUAGES CXX)

find_package(Keepsmith REQUIRED)
keepsmith_add_generator(pillars Pillars.cpp)
