"""The rules of So Clover!"""
